package games.fourinarow

import android.media.AudioManager
import android.os.Bundle
import androidx.activity.ComponentActivity
import androidx.activity.compose.setContent
import androidx.activity.enableEdgeToEdge
import games.fourinarow.screens.FourApp
import games.fourinarow.screens.FourTheme

class MainActivity : ComponentActivity() {
    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        enableEdgeToEdge()
        volumeControlStream = AudioManager.STREAM_MUSIC
        val app = application as FourApplication
        val model = app.model
        setContent { FourTheme { FourApp(model, app.sounds) } }
    }
}
