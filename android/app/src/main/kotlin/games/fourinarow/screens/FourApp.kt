package games.fourinarow.screens

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.safeDrawingPadding
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.AlertDialog
import androidx.compose.material3.Button
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalView
import androidx.compose.ui.res.stringResource
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import androidx.lifecycle.compose.collectAsStateWithLifecycle
import games.fourinarow.Feedback
import games.fourinarow.GameModel
import games.fourinarow.GameState
import games.fourinarow.R
import games.fourinarow.Sounds
import games.fourinarow.board.Aim
import games.fourinarow.board.Input
import games.fourinarow.core.Action
import games.fourinarow.core.Labels
import games.fourinarow.core.Snapshot

@Composable
fun FourApp(model: GameModel, sounds: Sounds) {
    Surface(Modifier.fillMaxSize()) {
        when (val state = model.state.collectAsStateWithLifecycle().value) {
            GameState.Opening -> Unit
            GameState.Failed -> Failure(model::restart)
            is GameState.Open -> Game(state.snapshot, state.labels, model, sounds)
        }
    }
}

@Composable
private fun Game(snapshot: Snapshot, labels: Labels, model: GameModel, sounds: Sounds) {
    val feedback by rememberUpdatedState(Feedback(LocalView.current, sounds, snapshot.settings))
    val input = remember(model) { Input(Aim(), { feedback.give(it) }, model::drop) }
    Navigation(labels, input::onDigitKey) { navigator ->
        when (navigator.page) {
            Page.PLAY -> PlayScreen(snapshot, labels, input, navigator, model::act)
            Page.RECORD -> RecordScreen(snapshot.opponents, labels, navigator)
            Page.HOW_TO_PLAY -> HelpScreen(labels, navigator)
            Page.SETTINGS -> SettingsScreen(snapshot.settings, labels, navigator, model::act)
        }
    }
    Dialogs(snapshot, labels, model::act)
}

@Composable
private fun Dialogs(snapshot: Snapshot, labels: Labels, act: (Action) -> Unit) {
    snapshot.question?.let { question ->
        AlertDialog(
            onDismissRequest = { act(Action.Decline) },
            title = { Text(question.title) },
            text = { Text(question.body) },
            confirmButton = { TextButton({ act(Action.Confirm) }) { Text(question.confirm) } },
            dismissButton = { TextButton({ act(Action.Decline) }) { Text(question.decline) } },
        )
    }
    snapshot.warning?.let { warning ->
        AlertDialog(
            onDismissRequest = { act(Action.DismissWarning) },
            title = { Text(labels.savedGames) },
            text = { Text(warning, Modifier.verticalScroll(rememberScrollState())) },
            confirmButton = { TextButton({ act(Action.DismissWarning) }) { Text(labels.dismiss) } },
        )
    }
}

@Composable
private fun Failure(onRetry: () -> Unit) {
    Column(
        Modifier.safeDrawingPadding().padding(24.dp),
        Arrangement.spacedBy(16.dp, Alignment.CenterVertically),
        Alignment.CenterHorizontally,
    ) {
        Text(stringResource(R.string.core_failed), textAlign = TextAlign.Center)
        Button(onRetry) { Text(stringResource(R.string.try_again)) }
    }
}
