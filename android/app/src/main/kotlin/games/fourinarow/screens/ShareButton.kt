package games.fourinarow.screens

import android.content.Intent
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.size
import androidx.compose.material3.Icon
import androidx.compose.material3.IconButton
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalContext
import androidx.compose.ui.res.painterResource
import androidx.compose.ui.unit.dp
import games.fourinarow.R
import games.fourinarow.core.Share

/** Opens the system's share sheet. It keeps its space while there is nothing to share, so that nothing shifts. */
@Composable
fun ShareButton(share: Share?) {
    val context = LocalContext.current
    Box(Modifier.size(48.dp)) {
        if (share != null) {
            IconButton({ context.startActivity(share.chooser()) }) {
                Icon(painterResource(R.drawable.ic_share), share.label)
            }
        }
    }
}

fun Share.chooser(): Intent =
    Intent.createChooser(Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text), label)
