package games.fourinarow.board

import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableIntStateOf
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue

/** Where the player holds their disc, and with what. */
@Stable
class Aim {
    enum class Grip { NONE, POINTER, KEYS }

    var column: Int by mutableIntStateOf(CENTRE_COLUMN)
        private set
    var grip: Grip by mutableStateOf(Grip.NONE)
        private set

    /** The column, while it is being aimed at. */
    val target: Int? get() = column.takeIf { grip != Grip.NONE }

    /** Returns whether that is a new column. */
    fun moveTo(column: Int, grip: Grip): Boolean {
        val before = this.column
        this.column = column.coerceIn(1, COLUMNS)
        this.grip = grip
        return this.column != before
    }

    fun letGo() {
        grip = Grip.NONE
    }
}
