package games.fourinarow.screens

import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import games.fourinarow.core.Labels

@Composable
fun HelpScreen(labels: Labels, navigator: Navigator) {
    PageFrame(labels, navigator) {
        for (topic in labels.topics) {
            TitledCard(topic.title) { Text(topic.body, color = MaterialTheme.colorScheme.onSurfaceVariant) }
        }
    }
}
