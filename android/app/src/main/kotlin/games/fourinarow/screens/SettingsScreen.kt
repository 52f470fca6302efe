package games.fourinarow.screens

import androidx.activity.compose.rememberLauncherForActivityResult
import androidx.activity.result.contract.ActivityResultContracts
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.selection.toggleable
import androidx.compose.material3.FilledTonalButton
import androidx.compose.material3.HorizontalDivider
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Switch
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalContext
import androidx.compose.ui.res.stringResource
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.unit.dp
import games.fourinarow.R
import games.fourinarow.Transfer
import games.fourinarow.core.Action
import games.fourinarow.core.Labels
import games.fourinarow.core.Settings
import games.fourinarow.exportTo
import games.fourinarow.importFrom

@Composable
fun SettingsScreen(
    settings: Settings,
    labels: Labels,
    navigator: Navigator,
    act: (Action) -> Unit,
    transfer: (Transfer) -> Unit,
) {
    PageFrame(labels, navigator) {
        Card {
            SwitchRow(labels.sound, settings.sound) { act(Action.SetSound(it)) }
            HorizontalDivider()
            SwitchRow(labels.haptics, settings.haptics) { act(Action.SetHaptics(it)) }
            HorizontalDivider()
            SwitchRow(labels.threats, settings.threats, labels.threatsDetail) { act(Action.SetThreats(it)) }
        }
        TitledCard(labels.transfer) {
            Explanation(labels.transferDetail)
            TransferButtons(labels, transfer)
        }
    }
}

@Composable
private fun SwitchRow(label: String, isOn: Boolean, detail: String? = null, onChange: (Boolean) -> Unit) {
    Row(
        Modifier.toggleable(isOn, role = Role.Switch, onValueChange = onChange).padding(16.dp),
        Arrangement.spacedBy(12.dp),
        Alignment.CenterVertically,
    ) {
        Column(Modifier.weight(1f)) {
            Text(label)
            if (detail != null) Explanation(detail)
        }
        Switch(isOn, onCheckedChange = null)
    }
}

@Composable
private fun Explanation(words: String) {
    Text(words, color = MaterialTheme.colorScheme.onSurfaceVariant, style = MaterialTheme.typography.bodyMedium)
}

/** The system's pickers need no permission. */
@Composable
private fun TransferButtons(labels: Labels, transfer: (Transfer) -> Unit) {
    val app = LocalContext.current.applicationContext
    val fileName = "${stringResource(R.string.app_name)}.json"
    val exporter = rememberLauncherForActivityResult(ActivityResultContracts.CreateDocument("application/json")) {
        if (it != null) transfer(app.exportTo(it))
    }
    val importer = rememberLauncherForActivityResult(ActivityResultContracts.OpenDocument()) {
        if (it != null) transfer(app.importFrom(it))
    }
    FlowRow(horizontalArrangement = Arrangement.spacedBy(10.dp)) {
        FilledTonalButton({ exporter.launch(fileName) }) { Text(labels.exportGames) }
        // Any type, since a mail program may have renamed the file.
        FilledTonalButton({ importer.launch(arrayOf("*/*")) }) { Text(labels.importGames) }
    }
}
