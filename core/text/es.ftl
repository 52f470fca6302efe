### Spanish, model-translated from en.ftl, whose comments say how each message is used. The player is "tú".
### disc: ficha, hole: hueco, grid and board: tablero, column: columna, row: fila, line: línea,
### a four: línea de cuatro, make four: alinear cuatro fichas, threat: amenaza, move: jugada,
### win: victoria, loss: derrota, draw: empate, streak: racha, hint: pista, review: repaso, puzzle: reto.

## Screens and buttons

play = Jugar
puzzles = Retos
learn = Aprender
record = Historial
how-to-play = Cómo se juega
settings = Ajustes
sound = Sonido
haptics = Vibración
threats = Mostrar amenazas
threats-detail = Marca los huecos que formarían una línea de cuatro. Si ganas con esto activado, no cuenta como tu victoria más rápida.
opponent = Rival
more = Más opciones
back = Atrás
close = Cerrar
done = Listo
saved-games = Partidas guardadas
dismiss = Aceptar
undo = Deshacer
new-game = Nueva partida
hint = Pista
review = Repaso
step-back = Atrás
step-forward = Adelante
# The full "Probar desde aquí" is too long for a button that shares its row with two others.
try-from-here = Jugar desde aquí
next = Seguir
try-again = Otro intento
start-again = Repetir
aim-tip = Desliza para apuntar y suelta
terminal-keys = Las teclas del 1 al 7 sueltan una ficha, u deshace, h da una pista, n empieza otra partida, q sale

## Opponents

easy-name = Fácil
easy-description = Se despista de vez en cuando
normal-name = Normal
normal-description = Te bloquea y planea un poco
hard-name = Difícil
hard-description = Piensa muchas jugadas por adelantado
perfect-name = Perfecto
perfect-description = Nunca se equivoca
two-name = Dos jugadores
two-description = Por turnos en este dispositivo

## The note under the grid

turn =
    { $who ->
       *[you] Te toca
        [computer] Amarillo está pensando…
        [red] Le toca a Rojo
        [yellow] Le toca a Amarillo
    }
won =
    { $who ->
        [you] Ganaste en { moves }
        [red] Rojo ganó en { moves }
       *[yellow] Amarillo ganó en { moves }
    }
draw = Es un empate
moves =
    { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }
not-saved = Esta partida no se está guardando
practice = Práctica: vale el primer resultado
fastest-yet = Tu victoria más rápida contra { $level }
wins-in-a-row = Ya van { $streak } victorias seguidas
perfect-starts = Perfecto gana siempre que empieza
perfect-replies = Empiezas tú: es posible ganar a Perfecto

## Why an action was refused

no-such-column = No hay columna { $column }
column-full = La columna { $column } está llena
game-over = Esta partida ya terminó
out-of-turn = Espera a que juegue Amarillo
nothing-to-undo = No hay nada que deshacer
already-new = Esta partida ya es nueva
just-looking = Este tablero es solo para mirar
not-over = Esta partida aún no ha terminado
nothing-to-open = Ahí no hay nada que abrir

## Before giving up a game

give-up-title = ¿Empezar una nueva partida?
give-up-loses = Esta partida contará como derrota.
give-up-clears = Esta partida se borrará y no contará.
keep-playing = Seguir jugando

## The record

summary-none = Aún no hay partidas
summary = Victorias: { $won } de { $played }
summary-streak = { summary } · racha de { $streak }
summary-fastest = { summary } · récord: { moves }
summary-two = Amarillo { $lost } · Rojo { $won } · Empates { $drawn }
figure-played = Partidas
figure-won = Victorias
figure-lost = Derrotas
figure-drawn = Empates
figure-streak = Racha
figure-best-streak = Mejor racha
figure-fastest = Victoria más rápida
figure-yellow = Victorias de Amarillo
figure-red = Victorias de Rojo
no-win-yet = Aún ninguna
recent =
    { $count ->
        [one] Última partida
       *[other] Últimas { $count } partidas
    }
recent-spoken = { recent }. Victorias: { $won }, derrotas: { $lost }, empates: { $drawn }
recent-spoken-two = { recent }. Amarillo: { $lost }, Rojo: { $won }, empates: { $drawn }
past-games = Partidas anteriores
past-draw = Empate
past-left = Dejaste esta partida
show-more = Mostrar más
earlier-games =
    { $count ->
        [one] 1 partida más antigua
       *[other] { $count } partidas más antiguas
    }

## For screen readers

red = rojo
yellow = amarillo
drop-here = soltar una ficha
column =
    { $count ->
        [0] Columna { $column }, vacía
        [6] Columna { $column }, llena. Desde abajo: { $discs }
       *[other] Columna { $column }. Desde abajo: { $discs }
    }
hole-empty = Columna { $column }, fila { $row }: vacío
hole-filled = Columna { $column }, fila { $row }: { $colour }
hole-last = { hole-filled }, última jugada
hole-winning = { hole-filled }, en la línea ganadora
mark-best = Una de las mejores jugadas
mark-mistake = Un error
mark-played = La jugada que se hizo
mark-threat =
    { $who ->
        [red] Rojo alinearía cuatro fichas aquí, y el hueco ya es jugable
       *[yellow] Amarillo alinearía cuatro fichas aquí, y el hueco ya es jugable
    }
mark-waiting-threat =
    { $who ->
        [red] Rojo alinearía cuatro fichas aquí, pero el hueco aún no es jugable
       *[yellow] Amarillo alinearía cuatro fichas aquí, pero el hueco aún no es jugable
    }
solved = Resuelto
spoken-dropped =
    { $who ->
        [you] Jugaste en la columna { $column }, fila { $row }
        [red] Rojo jugó en la columna { $column }, fila { $row }
       *[yellow] Amarillo jugó en la columna { $column }, fila { $row }
    }
spoken-lifted =
    { $count ->
        [one] Una ficha retirada
       *[other] { $count } fichas retiradas
    }

## Trouble with saved games

warning-disk-full = Este dispositivo está lleno, así que tu partida no está guardada. Sigue jugando: se guardará cuando haya espacio.
warning-save-failed = No se pudo guardar tu partida. Sigue jugando: lo seguiremos intentando.
warning-in-use = Four in a Row ya está abierto en otro sitio. Lo que juegues aquí no se guardará.
warning-newer-state = Tus partidas se guardaron con una versión más nueva. Están a salvo, pero lo que juegues ahora no se guardará hasta que actualices.
warning-unreadable-state = No se pudieron leer tus partidas guardadas. Siguen intactas, pero lo que juegues ahora no se guardará.
warning-unreadable-log = No se pudieron leer tus partidas anteriores, así que el historial está incompleto. Siguen intactas.
warning-newer-games = Algunas partidas anteriores se guardaron con una versión más nueva. Están a salvo y volverán a contar cuando actualices.
warning-damaged = Parte de tus partidas guardadas estaba dañada. El resto se ha cargado y no se ha borrado nada.

## How to play

help-goal-title = Haz una línea de cuatro
help-goal = Alinea cuatro de tus fichas: en horizontal, en vertical o en diagonal. Si el tablero se llena y nadie lo logra, es un empate.
help-dropping-title = Suelta una ficha
help-dropping = Toca una columna, o desliza para apuntar y suelta. La ficha cae al hueco vacío más bajo. Si cambias de idea, desliza el dedo lejos del tablero antes de soltar.
help-turns-title = Por turnos
help-turns = Contra la máquina juegas como Rojo, y se empieza por turnos: una vez tú y otra ella. Con dos jugadores, empieza Amarillo. Si cambias de rival, tu partida te espera.
help-undo-title = Deshacer y Nueva partida
help-undo = Deshaz todas las veces que quieras. Cuando una partida termina, su resultado ya no cambia, y seguir jugando es práctica. Dejar una partida contra la máquina con Nueva partida cuenta como derrota.
help-keys-title = Con teclado
help-keys = ← y → sirven para apuntar. Intro, Espacio o ↓ sueltan la ficha. Las teclas del 1 al 7 la sueltan directamente en una columna.

## Hints and threats

hint-coming = Buscando una pista…
hint-wins-now = La columna { $column } gana ya
hint-blocks =
    { $who ->
        [red] La columna { $column } bloquea una línea de cuatro de Rojo
       *[yellow] La columna { $column } bloquea una línea de cuatro de Amarillo
    }
hint-two-threats = La columna { $column } crea dos amenazas a la vez
hint-only-safe = La columna { $column } es la única que no regala la victoria
hint-wins = La columna { $column } gana en { moves } como mucho
hint-draws = La columna { $column } mantiene el empate
hint-resists =
    { $who ->
        [red] Rojo puede forzar la victoria. La columna { $column } es la que más resiste
       *[yellow] Amarillo puede forzar la victoria. La columna { $column } es la que más resiste
    }
caution =
    { $who ->
        [red] Cuidado: después, Rojo puede alinear cuatro fichas
       *[yellow] Cuidado: después, Amarillo puede alinear cuatro fichas
    }

## The review

review-coming = Repasando la partida…
review-turned = La partida dio un giro en la jugada { $move }
review-move =
    { $who ->
        [you] Tu { $move }.ª jugada
        [red] { $move }.ª jugada de Rojo
       *[yellow] { $move }.ª jugada de Amarillo
    }
review-left = Aquí dejaste la partida
review-played =
    { $who ->
        [you] Jugaste en la columna { $column }.
        [red] Rojo jugó en la columna { $column }.
       *[yellow] Amarillo jugó en la columna { $column }.
    }

review-allowed-win =
    { $who ->
        [you] Eso te permitía { review-force-win }.
        [red] Eso le permitía a Rojo { review-force-win }.
       *[yellow] Eso le permitía a Amarillo { review-force-win }.
    }
review-allowed-draw = Así, una victoria se quedó en empate.
review-four = Eso completó una línea de cuatro.
review-found-win = Bien visto: ninguna otra columna conservaba la victoria.
review-found-draw = Bien visto: ninguna otra columna mantenía el empate.
review-kept-win = Eso conservó la victoria.
review-kept-draw = Eso mantuvo la partida igualada.
review-already-lost = Contra las mejores jugadas, ninguna columna salvaba ya la partida.

review-force-win =
    { $moves ->
        [1] ganar de inmediato
       *[other] forzar la victoria en { moves }
    }
review-better-win =
    { $moves ->
        [1] La columna { $column } habría ganado de inmediato.
       *[other] La columna { $column } habría ganado, en { moves } como mucho.
    }
review-better-draw = La columna { $column } habría mantenido el empate.
review-turned-earlier = La partida dio un giro en la jugada { $move }. Ve atrás para ver cómo.
review-no-turn =
    { $who ->
        [you] Ninguna jugada dio un giro a esta partida. Empezaste tú y nunca dejaste escapar la victoria.
        [red] Ninguna jugada dio un giro a esta partida. Empezó Rojo y nunca dejó escapar la victoria.
       *[yellow] Ninguna jugada dio un giro a esta partida. Empezó Amarillo y nunca dejó escapar la victoria.
    }
review-left-winning = Aún no había nada decidido. Con las mejores jugadas, todavía podías ganar.
review-left-level = Aún no había nada decidido. Con las mejores jugadas, habría sido un empate.
review-credit =
    { $who ->
        [you] Bien jugado: encontraste la única columna buena en { review-finds }.
        [red] Bien jugado: Rojo encontró la única columna buena en { review-finds }.
       *[yellow] Bien jugado: Amarillo encontró la única columna buena en { review-finds }.
    }
review-finds =
    { $count ->
        [one] la jugada { $list }
       *[other] las jugadas { $list }
    }
verdict-wins = Gana
verdict-draws = Empata
verdict-loses = Pierde
timeline = Quién iba ganando
timeline-ahead =
    { $who ->
        [you] Aquí ibas ganando tú
        [red] Aquí iba ganando Rojo
       *[yellow] Aquí iba ganando Amarillo
    }
timeline-level = Aquí la partida estaba igualada
practice-title = Práctica
does-not-count = Esta partida no cuenta

## Puzzles

puzzles-for-you = Para ti
puzzles-by-length = Por número de jugadas
puzzles-by-theme = Por tema
pack-daily = El reto de hoy
solve = Resolver
solve-again = Resolver otra vez
pack-missed = Victorias que se te escaparon
pack-missed-none = Ninguna en tus últimas partidas
pack-win-in = Gana en { $moves }
pack-progress = Resueltos: { $solved } de { $count }
place-in = { $name } · { $place } de { $count }
puzzle-tags = { $grade } · { $theme }
grade =
    { $grade ->
        [1] Sencillo
        [2] Complicado
        [3] Difícil
       *[4] Endiablado
    }
theme-four = Busca la línea de cuatro
theme-double-threat = Amenazas dobles
theme-stacked-threats = Amenazas apiladas
theme-forcing = Jugadas forzantes
theme-quiet = Jugadas tranquilas
theme-squeeze = Sin jugadas seguras
theme-missed = De una de tus partidas
win-in = Gana en { moves }
well-done = ¡Muy bien!
not-quite = No del todo
refuted-loses =
    { $moves ->
        [1] Tras la columna { $column }, Amarillo gana en la columna { $reply }.
       *[other] Tras la columna { $column }, Amarillo juega en la columna { $reply } y puede ganar en { moves }.
    }
refuted-draws = Tras la columna { $column }, Amarillo juega en la columna { $reply } y puede mantener el empate.
refuted-slow = La columna { $column } todavía gana, pero tarda demasiado. Amarillo juega en la columna { $reply }, y la victoria queda ahora a { moves }.

## Learn

guide = La guía
how-to-win = Cómo ganar
chapter-rules-title = Las reglas
chapter-rules-summary = El tablero, los turnos y cuatro formas de ganar
chapter-sense-title = Jugar bien
chapter-sense-summary = Las amenazas, el centro y el hueco de arriba
chapter-game-title = Una primera partida
chapter-game-summary = Contra Fácil, solo para practicar

lesson-grid-title = Las fichas caen
lesson-grid = El tablero tiene siete columnas y seis filas. Eliges una columna y tu ficha cae a su hueco vacío más bajo. Prueba a soltar algunas.
lesson-turns-title = Por turnos
lesson-turns = Rojo y Amarillo sueltan una ficha cada uno, por turnos. Nadie puede pasar, y cada ficha se queda donde cae. Aquí juegas por los dos.
lesson-full-title = Una columna llena
lesson-full = Vale cualquier columna con sitio. La columna 4 está llena: pruébala y te seguirá tocando a ti. Tampoco puedes jugar fuera de turno ni después del final.
lesson-across-title = Cuatro en horizontal
lesson-across = Quien primero alinea cuatro fichas gana al instante. La línea puede ser horizontal, en cualquier fila.
lesson-up-title = Cuatro en vertical
lesson-up = Puede subir recta por una columna.
lesson-rising-title = Cuatro en diagonal, subiendo
lesson-rising = Puede subir como una escalera. Estas líneas son las que más cuesta ver.
lesson-falling-title = Cuatro en diagonal, bajando
lesson-falling = O puede inclinarse hacia el otro lado. Cualquier ficha puede sostener una línea, incluso las del rival.
lesson-draw-title = Un empate
lesson-draw = Si se llenan los 42 huecos y nadie tiene una línea de cuatro, es un empate.
lesson-threats-title = Amenazas
lesson-threats = Una amenaza es un hueco vacío que formaría una línea de cuatro. La de Amarillo es jugable: una ficha caería ahí ahora. Las dos de Rojo esperan a que se llenen los huecos de debajo.
lesson-win-title = Primero, ¿puedes ganar?
lesson-win = Empieza cada turno mirando si puedes alinear cuatro fichas. Amarillo también tiene una amenaza, pero la columna 3 termina antes la partida.
lesson-block-title = Segundo, ¿debes bloquear?
lesson-block = Si no puedes ganar, busca una amenaza jugable contra ti. Amarillo está a punto de alinear cuatro fichas con la columna 5, así que tienes que jugar ahí.
lesson-check-title = Luego, elige y comprueba
lesson-check = Elige una jugada y, antes de soltar, comprueba qué permite. La columna 4 parece buena, pero Amarillo alinearía tres fichas con los dos extremos libres. La columna 3 o la 6 lo impiden.
lesson-centre-title = El centro importa
lesson-centre = Hay 69 formas de alinear cuatro fichas. La columna central está en 51, y una del borde, solo en 15. El centro es el único comienzo que permite forzar la victoria.
lesson-above-title = Ojo con el hueco de arriba
lesson-above = Cada ficha hace jugable el hueco que tiene encima. Si aquí juegas en la columna 4, Amarillo suelta su ficha sobre la tuya y gana. Juega en otro sitio.
lesson-game = Ahora pruébalo todo contra Fácil: gana, bloquea, elige, comprueba. Pide una pista cuando quieras.

lesson-open-three-title = Tríos abiertos
lesson-open-three-summary = Tres seguidas, con los dos extremos libres
lesson-open-three = Pon tres fichas seguidas con un hueco jugable en cada extremo. Amarillo solo puede bloquear uno, y tú ocupas el otro.
lesson-double-threat-title = Amenazas dobles
lesson-double-threat-summary = Una ficha que sirve en dos líneas
lesson-double-threat = Busca un hueco que esté en dos de tus líneas. Una ficha ahí crea dos amenazas jugables, y Amarillo no puede bloquear las dos.
lesson-stacked-threats-title = Amenazas apiladas
lesson-stacked-threats-summary = Haz que el bloqueo te ayude
lesson-stacked-threats = Consigue dos amenazas en una columna, una justo encima de la otra. Cuando Amarillo bloquea la de abajo, su ficha sostiene tu ficha ganadora.
lesson-forcing-title = Jugadas forzantes
lesson-forcing-summary = No dejes opción, jugada tras jugada
lesson-forcing = Una amenaza jugable hay que bloquearla, así que sabes dónde jugará Amarillo. Crea una amenaza con cada jugada, hasta que una no se pueda parar.
lesson-odd-even-title = Filas pares e impares
lesson-odd-even-summary = ¿Quién se queda sin jugadas seguras?
lesson-odd-even = Al llenarse el tablero, quien empezó suele quedarse con las filas 1, 3 y 5, y su rival, con la 2, la 4 y la 6. Empezaste tú. Crea una amenaza en una fila impar y espera: Amarillo tendrá que jugar debajo.

## Moving to another device

transfer = Pasar a otro dispositivo
transfer-detail = Exportar guarda tus partidas y retos en un archivo. Importar añade ese archivo a lo que ya tiene un dispositivo.
export-games = Exportar
import-games = Importar
exported = El archivo contiene { transfer-tally }.
imported = Añadiste { transfer-tally }.
imported-nothing = Ese archivo no trae nada nuevo para este dispositivo.
export-incomplete = No se pudieron leer algunas partidas guardadas, así que pueden faltar en el archivo.
export-too-large = Pasa de { $megabytes } MB: es demasiado grande para importarlo. Conserva también las partidas en este dispositivo.
import-left-out =
    { $count ->
        [one] Se omitió 1 partida en curso porque su tablero está ocupado. Se conservó la de este dispositivo.
       *[other] Se omitieron { $count } partidas en curso porque sus tableros están ocupados. Se conservaron las de este dispositivo.
    }
conflict-title = { $name }: ¿qué partida se queda?
conflict = Hay dos partidas para este tablero. Columnas jugadas en este dispositivo: { $own }. En la otra partida: { $other }. La que dejes no contará como derrota.
conflict-own = Conservar esta
conflict-other = Usar la otra
conflict-later = Ahora no
transfer-tally = { transfer-games }, { transfer-playing } y { transfer-solved }
transfer-games =
    { $games ->
        [one] 1 partida terminada
       *[other] { $games } partidas terminadas
    }
transfer-playing =
    { $playing ->
        [one] 1 partida en curso
       *[other] { $playing } partidas en curso
    }
transfer-solved =
    { $solved ->
        [one] 1 reto resuelto
       *[other] { $solved } retos resueltos
    }
export-failed = No se pudo guardar el archivo ahí. Tus partidas están a salvo: prueba en otro sitio.
import-failed = { import-unreadable } No se cambió nada.
import-refused = { $cause } No se cambió nada.
import-missing = Ese archivo no existe.
import-unreadable = No se pudo leer ese archivo.
import-too-large = Ese archivo pasa de { $megabytes } MB: es demasiado grande.
import-empty = Ese archivo está vacío.
import-not-utf8 = Ese archivo no se exportó desde Four in a Row: no es texto UTF-8.
import-cut-short = Ese archivo está cortado. Vuelve a copiarlo o a exportarlo.
import-damaged = Ese archivo está dañado en la línea { $line }.
import-foreign = Ese archivo no se exportó desde Four in a Row.
import-newer = Ese archivo es de una versión más nueva. Actualiza primero Four in a Row.
import-illegal-game = La partida { $place } de ese archivo no cumple las reglas o está incompleta.
import-illegal-in-progress = Una partida en curso de ese archivo no cumple las reglas o está incompleta.
import-illegal-puzzle = Un reto resuelto de ese archivo no es una posición válida.
import-too-many-puzzles = Con ese archivo, este dispositivo tendría más de { $count } retos resueltos: son demasiados.
import-cannot-save = Ahora mismo no se pueden guardar partidas aquí.

## About

about = Acerca de
version = Versión { $version }
privacy = Four in a Row no recopila nada ni envía nada. No tiene cuentas de usuario, anuncios ni acceso a la red. Tus partidas se quedan en este dispositivo, salvo que las exportes o que las guarde la copia de seguridad del propio dispositivo.
notices = Avisos de código abierto

## In a browser

board = Tablero
click-tip = Haz clic en una columna o pulsa del 1 al 7
copied = Copiado. Pégalo en un mensaje.
loading = Preparando…
failed = Algo salió mal. Tus partidas guardadas están a salvo.
needs-script = El juego necesita JavaScript. Puedes leer las reglas y la guía de estrategia sin él.
rules-and-strategy = Reglas y estrategia
open-lesson = Abrir esta lección
warning-storage-refused = Este navegador no deja que el juego guarde. Puedes seguir jugando, pero exporta tus partidas antes de irte.
keep-games = Conserva tus partidas
keep-games-detail = Tus partidas se guardan en este navegador, que puede borrarlas si pasas una semana o más sin venir. Para no perderlas, elige Instalar o Añadir a pantalla de inicio en el menú del navegador, o expórtalas.
privacy-in-browser = Four in a Row no recopila nada ni envía nada. No tiene cuentas de usuario, anuncios ni cookies, y solo carga sus propios archivos. Tus partidas se quedan en este navegador, salvo que las exportes.
