package games.fourinarow.screens

import androidx.annotation.DrawableRes
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.Icon
import androidx.compose.material3.IconButton
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.res.painterResource
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.LineBreak
import androidx.compose.ui.unit.dp
import games.fourinarow.R

@Composable
fun TitleBar(
    title: String,
    backLabel: String,
    goBack: (() -> Unit)?,
    modifier: Modifier = Modifier,
    @DrawableRes backIcon: Int = R.drawable.ic_back,
    maxLines: Int = 1,
    actions: @Composable () -> Unit = {},
) {
    Row(modifier, verticalAlignment = Alignment.CenterVertically) {
        if (goBack != null) IconButton(goBack) { Icon(painterResource(backIcon), backLabel) }
        val style = MaterialTheme.typography.headlineSmall.copy(
            fontWeight = FontWeight.Bold,
            lineBreak = LineBreak.Heading,
        )
        val inset = if (goBack == null) 12.dp else 4.dp
        val place = Modifier.weight(1f).padding(horizontal = inset).semantics { heading() }
        FittedText(title, style, place, maxLines = maxLines)
        actions()
    }
}
