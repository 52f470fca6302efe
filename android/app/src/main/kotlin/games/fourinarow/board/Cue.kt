package games.fourinarow.board

import games.fourinarow.core.Finale

/** A moment on the board that can be heard or felt. */
sealed interface Cue {
    data object Aimed : Cue

    data object Landed : Cue

    data object Lifted : Cue

    data object Cleared : Cue

    data object Refused : Cue

    data class Ended(val finale: Finale) : Cue
}
