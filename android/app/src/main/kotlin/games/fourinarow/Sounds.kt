package games.fourinarow

import android.content.Context
import android.media.AudioAttributes
import android.media.AudioManager
import android.media.SoundPool
import java.util.concurrent.ConcurrentHashMap
import kotlin.concurrent.thread

/** Each is a file in `assets/sounds`. */
enum class Sound { LAND, LIFT, CLEAR, WIN, LOSS, DRAW }

/** Plays over the player's music without pausing it, and never while the device is silenced. */
class Sounds(context: Context) {
    private val audio: AudioManager = context.getSystemService(AudioManager::class.java)
    private val loaded: MutableMap<Sound, Int> = ConcurrentHashMap()
    internal val pool: SoundPool = SoundPool.Builder()
        .setMaxStreams(3)
        .setAudioAttributes(AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_GAME).build())
        .build()

    internal val loading: Thread = thread(name = "sounds") {
        for (sound in Sound.entries) {
            loaded[sound] = context.assets.openFd("${sound.name.lowercase()}.wav").use { pool.load(it, 1) }
        }
    }

    fun play(sound: Sound) {
        if (audio.ringerMode != AudioManager.RINGER_MODE_NORMAL) return
        loaded[sound]?.let { pool.play(it, 1f, 1f, 0, 0, 1f) }
    }
}
