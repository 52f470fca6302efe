package games.fourinarow

import android.os.SystemClock
import android.util.Log
import games.fourinarow.core.Action
import games.fourinarow.core.Core
import games.fourinarow.core.Labels
import games.fourinarow.core.Snapshot
import kotlinx.coroutines.CoroutineExceptionHandler
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.Job
import kotlinx.coroutines.SupervisorJob
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.collectLatest
import kotlinx.coroutines.flow.distinctUntilChanged
import kotlinx.coroutines.flow.map
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import kotlinx.coroutines.withTimeoutOrNull
import java.io.File
import java.util.Locale

private const val DOUBLE_TAP_GUARD_MS: Long = 250

/** The computer seems to think for at least this long, and then its disc has this long to glide. */
private const val THINKING_MS: Long = 350
private const val GLIDING_MS: Long = 250
private const val SAVE_RETRY_MS: Long = 10_000

sealed interface GameState {
    data object Opening : GameState

    data class Open(val snapshot: Snapshot, val labels: Labels) : GameState

    data object Failed : GameState
}

/**
 * Carries actions to the core and snapshots back, and keeps the game's pace.
 *
 * Call it on the main thread. It calls the core on others.
 */
class GameModel(private val folder: () -> File, private val seed: Long? = null) {
    private val current: MutableStateFlow<GameState> = MutableStateFlow(GameState.Opening)
    val state: StateFlow<GameState> = current

    private val snapshot: Snapshot? get() = (current.value as? GameState.Open)?.snapshot
    private val actions: Channel<Action> = Channel(Channel.UNLIMITED)
    private val saveRequests: Channel<Unit> = Channel(Channel.CONFLATED)
    private var guardedUntil: Long = 0

    private val scope: CoroutineScope = CoroutineScope(
        SupervisorJob() + Dispatchers.Main.immediate + CoroutineExceptionHandler { _, fault ->
            Log.e("FourInARow", "The core failed", fault)
            current.value = GameState.Failed
        },
    )

    /** Runs the core until it fails or is cancelled. */
    var running: Job = start()
        private set

    fun act(action: Action) {
        actions.trySend(action)
    }

    /** Sends a drop, unless it is the second half of a double tap. */
    fun drop(column: Int) {
        val board = snapshot?.board ?: return
        val now = SystemClock.uptimeMillis()
        if (now < guardedUntil) return
        if (board.acceptsDrop && board.columns.any { it.number == column && it.landingRow != null }) {
            guardedUntil = now + DOUBLE_TAP_GUARD_MS
        }
        act(Action.Drop(column))
    }

    /** After a failure, opens the saved games again. */
    fun restart() {
        if (current.compareAndSet(GameState.Failed, GameState.Opening)) running = start()
    }

    private fun start(): Job = scope.launch {
        withContext(Dispatchers.IO) { Core(folder().path, Locale.getDefault().toLanguageTag(), seed) }.use { core ->
            current.value = withContext(Dispatchers.Default) { GameState.Open(core.snapshot(), core.labels()) }
            coroutineScope {
                launch { applyActions(core) }
                launch { playReplies(core) }
                launch { keepSaved(core) }
            }
        }
    }

    private suspend fun applyActions(core: Core) {
        for (action in actions) {
            show(withContext(Dispatchers.Default) { core.act(action) })
            saveRequests.trySend(Unit)
        }
    }

    // Whatever action ends a thought also stops its search in the core, so `think` returns at once.
    private suspend fun playReplies(core: Core) {
        current.map { snapshot?.thought?.id }.distinctUntilChanged().collectLatest { thought ->
            if (thought == null) return@collectLatest
            coroutineScope {
                launch { delay(THINKING_MS) }
                show(withContext(Dispatchers.IO) { core.think() })
            }
            delay(GLIDING_MS)
            act(Action.PlayReply)
        }
    }

    private suspend fun keepSaved(core: Core) {
        while (true) {
            if (snapshot?.unsaved == true) show(withContext(Dispatchers.IO) { core.save() })
            val patience = if (snapshot?.unsaved == true) SAVE_RETRY_MS else Long.MAX_VALUE
            withTimeoutOrNull(patience) { saveRequests.receive() }
        }
    }

    private fun show(next: Snapshot) {
        val open = current.value as? GameState.Open ?: return
        if (next.revision > open.snapshot.revision) current.value = open.copy(snapshot = next)
    }
}
