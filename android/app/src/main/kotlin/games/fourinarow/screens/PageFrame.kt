package games.fourinarow.screens

import androidx.compose.foundation.BorderStroke
import androidx.compose.foundation.focusable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.layout.wrapContentWidth
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.Icon
import androidx.compose.material3.IconButton
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.res.painterResource
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.dp
import games.fourinarow.R
import games.fourinarow.core.Labels

/** A titled page that scrolls, at a width that is easy to read. */
@Composable
fun PageFrame(labels: Labels, navigator: Navigator, content: @Composable ColumnScope.() -> Unit) {
    val title = navigator.page.title(labels)
    val readable = Modifier.fillMaxWidth().wrapContentWidth().widthIn(max = 680.dp).fillMaxWidth()
    Column(Modifier.fillMaxSize().semantics { paneTitle = title }) {
        val goBack = { navigator.open(Page.PLAY) }.takeIf { navigator.page !in navigator.tabs }
        TitleBar(title, labels.back, goBack, readable.heightIn(min = 64.dp).padding(horizontal = 8.dp))
        Column(
            Modifier.verticalScroll(rememberScrollState()).then(readable).padding(14.dp, 0.dp, 14.dp, 16.dp),
            Arrangement.spacedBy(10.dp),
            content = content,
        )
    }
}

@Composable
fun TitleBar(title: String, backLabel: String, goBack: (() -> Unit)?, modifier: Modifier = Modifier) {
    Row(modifier, verticalAlignment = Alignment.CenterVertically) {
        if (goBack != null) IconButton(goBack) { Icon(painterResource(R.drawable.ic_back), backLabel) }
        val style = MaterialTheme.typography.headlineSmall.copy(fontWeight = FontWeight.Bold)
        FittedText(title, style, Modifier.padding(horizontal = 12.dp).semantics { heading() })
    }
}

@Composable
fun Card(modifier: Modifier = Modifier, content: @Composable ColumnScope.() -> Unit) {
    Surface(
        modifier.fillMaxWidth(),
        MaterialTheme.shapes.large,
        MaterialTheme.colorScheme.surfaceContainer,
        border = BorderStroke(1.dp, MaterialTheme.colorScheme.outlineVariant),
    ) { Column(content = content) }
}

/** A card to read. It takes the focus, so that a keyboard can scroll to it. */
@Composable
fun TitledCard(title: String, content: @Composable ColumnScope.() -> Unit) {
    Card(Modifier.focusable()) {
        Column(Modifier.padding(16.dp), Arrangement.spacedBy(6.dp)) {
            val style = MaterialTheme.typography.titleMedium.copy(fontWeight = FontWeight.Bold)
            Text(title, Modifier.semantics { heading() }, style = style)
            content()
        }
    }
}
