package games.fourinarow.screens

import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.selection.toggleable
import androidx.compose.material3.HorizontalDivider
import androidx.compose.material3.Switch
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.unit.dp
import games.fourinarow.core.Action
import games.fourinarow.core.Labels
import games.fourinarow.core.Settings

@Composable
fun SettingsScreen(settings: Settings, labels: Labels, navigator: Navigator, act: (Action) -> Unit) {
    PageFrame(labels, navigator) {
        Card {
            SwitchRow(labels.sound, settings.sound) { act(Action.SetSound(it)) }
            HorizontalDivider()
            SwitchRow(labels.haptics, settings.haptics) { act(Action.SetHaptics(it)) }
        }
    }
}

@Composable
private fun SwitchRow(label: String, isOn: Boolean, onChange: (Boolean) -> Unit) {
    Row(
        Modifier.toggleable(isOn, role = Role.Switch, onValueChange = onChange).padding(16.dp),
        verticalAlignment = Alignment.CenterVertically,
    ) {
        Text(label, Modifier.weight(1f))
        Switch(isOn, onCheckedChange = null)
    }
}
