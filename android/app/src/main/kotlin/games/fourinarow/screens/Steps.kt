package games.fourinarow.screens

import androidx.annotation.DrawableRes
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.RowScope
import androidx.compose.material3.FilledTonalIconButton
import androidx.compose.material3.Icon
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.res.painterResource
import games.fourinarow.R
import games.fourinarow.core.Action
import games.fourinarow.core.ButtonState
import games.fourinarow.core.Stepper

/** The round arrows that go through a game, on either side of [between]. Like the board, they are never mirrored. */
@Composable
fun Steps(stepper: Stepper?, send: (Action) -> Unit, between: @Composable RowScope.() -> Unit = {}) {
    Row(horizontalArrangement = Arrangement.Absolute.Left, verticalAlignment = Alignment.CenterVertically) {
        stepper?.let { Arrow(it.back, R.drawable.ic_previous, send) }
        between()
        stepper?.let { Arrow(it.forward, R.drawable.ic_next, send) }
    }
}

@Composable
private fun Arrow(button: ButtonState, @DrawableRes icon: Int, send: (Action) -> Unit) {
    FilledTonalIconButton({ send(button.action) }, enabled = button.enabled) {
        Icon(painterResource(icon), button.label)
    }
}
