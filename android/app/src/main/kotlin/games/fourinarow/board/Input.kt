package games.fourinarow.board

import androidx.compose.foundation.gestures.awaitEachGesture
import androidx.compose.foundation.gestures.awaitFirstDown
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.input.key.KeyEvent
import androidx.compose.ui.input.key.KeyEventType
import androidx.compose.ui.input.key.isAltPressed
import androidx.compose.ui.input.key.isCtrlPressed
import androidx.compose.ui.input.key.isMetaPressed
import androidx.compose.ui.input.key.key
import androidx.compose.ui.input.key.type
import androidx.compose.ui.input.pointer.PointerEventType
import androidx.compose.ui.input.pointer.PointerInputScope
import androidx.compose.ui.input.pointer.PointerType
import androidx.compose.ui.input.pointer.changedToUp
import androidx.compose.ui.input.pointer.isSecondaryPressed
import games.fourinarow.core.Action

private val TOP_ROW_DIGITS: List<Key> = listOf(Key.One, Key.Two, Key.Three, Key.Four, Key.Five, Key.Six, Key.Seven)
private val KEYPAD_DIGITS: List<Key> =
    listOf(Key.NumPad1, Key.NumPad2, Key.NumPad3, Key.NumPad4, Key.NumPad5, Key.NumPad6, Key.NumPad7)
private val DIGIT_COLUMNS: Map<Key, Int> =
    (TOP_ROW_DIGITS.zip(1..COLUMNS) + KEYPAD_DIGITS.zip(1..COLUMNS)).toMap()
private val LETTER_ACTIONS: Map<Key, Action> =
    mapOf(Key.U to Action.Undo, Key.H to Action.Nudge, Key.N to Action.NewGame)
private val DROP_KEYS: Set<Key> =
    setOf(Key.Enter, Key.NumPadEnter, Key.Spacebar, Key.DirectionDown, Key.DirectionCenter)

/** Turns fingers, mice and keys into aiming and dropping. */
class Input(val aim: Aim, val onCue: (Cue) -> Unit, private val toModel: (Action) -> Unit) {
    fun drop(column: Int): Unit = send(Action.Drop(column))

    /** Follows the first finger down, and no other until all have lifted. */
    suspend fun followPresses(scope: PointerInputScope): Unit = scope.awaitEachGesture {
        var finger = awaitFirstDown()
        if (currentEvent.buttons.isSecondaryPressed) return@awaitEachGesture
        try {
            while (finger.pressed) {
                scope.pointAt(finger.position)
                finger.consume()
                finger = awaitPointerEvent().changes.find { it.id == finger.id } ?: return@awaitEachGesture
            }
            // A finger does not count as lifted when the system has taken its gesture, as for a swipe back.
            if (finger.changedToUp()) scope.pointAt(finger.position)?.let(::drop)
        } finally {
            if (finger.type != PointerType.Mouse) aim.letGo()
        }
    }

    suspend fun followHover(scope: PointerInputScope): Unit = scope.awaitPointerEventScope {
        while (true) {
            val event = awaitPointerEvent()
            val pointer = event.changes.first()
            if (pointer.type == PointerType.Touch || event.changes.any { it.pressed || it.previousPressed }) continue
            if (event.type == PointerEventType.Exit) aim.letGo() else scope.pointAt(pointer.position)
        }
    }

    private fun PointerInputScope.pointAt(point: Offset): Int? {
        val column = Geometry(size.width.toFloat()).columnAt(point)
        if (column == null) aim.letGo() else move(column, Aim.Grip.POINTER)
        return column
    }

    /** Handles a key while the board has the focus. With no disc to aim, the arrows step back and forward. */
    fun onBoardKey(event: KeyEvent, hasDisc: Boolean): Boolean {
        if (!event.isPlainPress) return false
        when (event.key) {
            Key.DirectionLeft -> if (hasDisc) move(aim.column - 1, Aim.Grip.KEYS) else send(Action.Back)
            Key.DirectionRight -> if (hasDisc) move(aim.column + 1, Aim.Grip.KEYS) else send(Action.Forward)
            in DROP_KEYS -> dropOnce(aim.column, event)
            else -> return false
        }
        return true
    }

    /** Handles the keys that work wherever the focus is: 1 to 7 drop a disc, and a letter stands for a button. */
    fun onShortcutKey(event: KeyEvent): Boolean {
        if (!event.isPlainPress) return false
        when (val action = LETTER_ACTIONS[event.key]) {
            null -> dropOnce(DIGIT_COLUMNS[event.key] ?: return false, event)
            else -> if (event.nativeKeyEvent.repeatCount == 0) send(action)
        }
        return true
    }

    fun send(action: Action) {
        // The caution for a column that is still aimed at would hide the hint.
        if (action == Action.Nudge) aim.letGo()
        toModel(action)
    }

    private fun dropOnce(column: Int, event: KeyEvent) {
        aim.moveTo(column, Aim.Grip.KEYS)
        if (event.nativeKeyEvent.repeatCount == 0) drop(column)
    }

    private fun move(column: Int, grip: Aim.Grip) {
        if (aim.moveTo(column, grip)) onCue(Cue.Aimed)
    }
}

val KeyEvent.isPlainPress: Boolean
    get() = type == KeyEventType.KeyDown && !isCtrlPressed && !isAltPressed && !isMetaPressed
