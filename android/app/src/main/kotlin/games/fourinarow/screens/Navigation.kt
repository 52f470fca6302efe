package games.fourinarow.screens

import androidx.activity.compose.PredictiveBackHandler
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.displayCutout
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.imePadding
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.systemBars
import androidx.compose.foundation.layout.union
import androidx.compose.foundation.layout.windowInsetsPadding
import androidx.compose.material3.HorizontalDivider
import androidx.compose.material3.Icon
import androidx.compose.material3.LocalTextStyle
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.NavigationRail
import androidx.compose.material3.NavigationRailItem
import androidx.compose.material3.ShortNavigationBar
import androidx.compose.material3.ShortNavigationBarItem
import androidx.compose.material3.VerticalDivider
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableFloatStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.rememberSaveableStateHolder
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.input.key.KeyEvent
import androidx.compose.ui.input.key.key
import androidx.compose.ui.input.key.onKeyEvent
import androidx.compose.ui.res.painterResource
import androidx.compose.ui.unit.dp
import games.fourinarow.R
import games.fourinarow.board.isPlainPress
import games.fourinarow.core.Action
import games.fourinarow.core.Page
import games.fourinarow.core.PageTab
import games.fourinarow.core.Snapshot
import games.fourinarow.core.TabIcon

private val TabIcon.drawable: Int
    get() = when (this) {
        TabIcon.PLAY -> R.drawable.ic_play
        TabIcon.PUZZLES -> R.drawable.ic_puzzles
        TabIcon.LEARN -> R.drawable.ic_learn
        TabIcon.RECORD -> R.drawable.ic_record
    }

/** The page to draw, or null if the screen has a board. */
val Snapshot.visiblePage: Page? get() = (sheet ?: page).takeIf { study == null }

/**
 * Handles Back and Escape, and puts the tabs beside a wide window or under a tall one. A small window has no tabs.
 *
 * @param onBoardKey hears the keys that nothing else wanted, while there is a board.
 */
@Composable
fun Navigation(
    snapshot: Snapshot,
    send: (Action) -> Unit,
    onBoardKey: (KeyEvent) -> Boolean,
    content: @Composable (hasTabs: Boolean) -> Unit,
) {
    val page = snapshot.visiblePage
    val isStudying = snapshot.study != null
    var backProgress by remember { mutableFloatStateOf(0f) }
    PredictiveBackHandler(enabled = isStudying || page != null) { gesture ->
        try {
            gesture.collect { backProgress = it.progress }
            send(if (isStudying) Action.Leave else Action.ClosePage)
        } finally {
            backProgress = 0f
        }
    }

    val onKey = { event: KeyEvent ->
        val leaves = isStudying && event.key == Key.Escape && event.isPlainPress
        if (leaves && event.nativeKeyEvent.repeatCount == 0) send(Action.Leave)
        leaves || (page == null && onBoardKey(event))
    }

    val tabs = snapshot.tabs.map { it.copy(isSelected = it.isSelected && snapshot.sheet == null) }
    // The keyboard takes no part in choosing a layout, since a change of layout could take the focus from its field.
    val edges = WindowInsets.systemBars.union(WindowInsets.displayCutout)
    BoxWithConstraints(Modifier.windowInsetsPadding(edges).onKeyEvent(onKey)) {
        val hasRail = !isStudying && maxWidth > maxHeight && maxWidth >= 680.dp
        val hasBar = !isStudying && !hasRail && maxHeight >= 600.dp
        // Each page keeps its scroll position, so that it is where it was on the way back from one of its rows.
        val scrolling = rememberSaveableStateHolder()
        Row(Modifier.imePadding()) {
            if (hasRail) Rail(tabs, send)
            Column {
                Box(
                    Modifier.weight(1f).fillMaxWidth().graphicsLayer {
                        scaleX = 1 - backProgress / 10
                        scaleY = scaleX
                        alpha = 1 - backProgress / 2
                    },
                ) { scrolling.SaveableStateProvider(page?.name ?: "board") { content(hasRail || hasBar) } }
                if (hasBar) Bar(tabs, send)
            }
        }
    }
}

@Composable
private fun Rail(tabs: List<PageTab>, send: (Action) -> Unit) {
    NavigationRail(Modifier.fillMaxHeight()) {
        Spacer(Modifier.weight(1f))
        for (tab in tabs) {
            NavigationRailItem(
                selected = tab.isSelected,
                onClick = { send(Action.OpenPage(tab.name)) },
                icon = { Icon(painterResource(tab.icon.drawable), contentDescription = null) },
                label = { TabLabel(tab.title) },
            )
        }
        Spacer(Modifier.weight(1f))
    }
    VerticalDivider()
}

@Composable
private fun Bar(tabs: List<PageTab>, send: (Action) -> Unit) {
    HorizontalDivider()
    ShortNavigationBar(containerColor = MaterialTheme.colorScheme.surface) {
        for (tab in tabs) {
            ShortNavigationBarItem(
                selected = tab.isSelected,
                onClick = { send(Action.OpenPage(tab.name)) },
                icon = { Icon(painterResource(tab.icon.drawable), contentDescription = null) },
                label = { TabLabel(tab.title) },
            )
        }
    }
}

@Composable
private fun TabLabel(title: String) {
    FittedText(title, LocalTextStyle.current, Modifier.padding(horizontal = 4.dp))
}
