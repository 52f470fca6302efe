package games.fourinarow.screens

import android.text.format.DateUtils
import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.HorizontalDivider
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalContext
import androidx.compose.ui.res.painterResource
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import games.fourinarow.R
import games.fourinarow.core.Action
import games.fourinarow.core.Labels
import games.fourinarow.core.Link
import games.fourinarow.core.LinkGroup

private const val SHORT_DATE: Int = DateUtils.FORMAT_SHOW_DATE or DateUtils.FORMAT_ABBREV_MONTH

/** Puzzles, lessons or past games. */
@Composable
fun Links(groups: List<LinkGroup>, labels: Labels, act: (Action) -> Unit) {
    for (group in groups) {
        Text(
            group.title,
            Modifier.padding(start = 6.dp, top = 6.dp).semantics { heading() },
            MaterialTheme.colorScheme.onSurfaceVariant,
            style = MaterialTheme.typography.titleSmall,
        )
        Card {
            group.links.forEachIndexed { place, link ->
                if (place > 0) HorizontalDivider()
                LinkRow(link, labels, act)
            }
        }
    }
}

@Composable
private fun LinkRow(link: Link, labels: Labels, act: (Action) -> Unit) {
    val scheme = MaterialTheme.colorScheme
    val date = link.time?.let { DateUtils.formatDateTime(LocalContext.current, it, SHORT_DATE) }
    Row(
        Modifier.clickable(link.action != null, role = Role.Button) { link.action?.let(act) }.padding(16.dp, 12.dp),
        verticalAlignment = Alignment.CenterVertically,
    ) {
        Column(Modifier.weight(1f)) {
            Text(link.title, style = MaterialTheme.typography.titleMedium)
            val detail = listOfNotNull(link.detail, date).joinToString(" · ")
            Text(detail, color = scheme.onSurfaceVariant, style = MaterialTheme.typography.bodyMedium)
        }
        if (link.solved) Icon(painterResource(R.drawable.ic_check), labels.solved, tint = scheme.primary)
        if (link.action != null) Icon(painterResource(R.drawable.ic_open), null, tint = scheme.onSurfaceVariant)
    }
}
