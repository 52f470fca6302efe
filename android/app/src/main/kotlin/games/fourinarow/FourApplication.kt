package games.fourinarow

import android.app.Application
import java.io.File

/** Owns the game, so that one process has one core however its activities come and go. */
open class FourApplication : Application() {
    open val model: GameModel by lazy { GameModel(::savesFolder) }
    val sounds: Sounds by lazy { Sounds(this) }

    /** Touches the disk. */
    fun savesFolder(): File = File(filesDir, "saves")
}
