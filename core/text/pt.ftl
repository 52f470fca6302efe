### Brazilian Portuguese, also shown in Portugal, so it avoids slang. The player is "você".
### Model-translated from en.ftl, whose comments say how each message is used.
### disc: peça, hole: casa, grid and board: tabuleiro, column: coluna, row: fileira, line: linha,
### a four: linha de quatro, make four: alinhar quatro peças, threat: ameaça, move: jogada, win: vitória,
### loss: derrota, draw: empate, streak: sequência, hint: dica, review: análise, puzzle: desafio.
### The Portuguese plural category [one] covers 0 as well as 1, but people use the plural for 0 ("0 jogos"),
### so a count that can be 0 has a [0] variant.

## Screens and buttons

play = Jogar
puzzles = Desafios
learn = Aprender
record = Histórico
how-to-play = Como jogar
settings = Configurações
sound = Som
haptics = Vibração
threats = Mostrar ameaças
threats-detail = Marca as casas que fariam uma linha de quatro. Uma vitória com isto ligado não conta como a sua mais rápida.
opponent = Adversário
more = Mais opções
back = Voltar
close = Fechar
done = Pronto
saved-games = Jogos salvos
dismiss = OK
undo = Desfazer
new-game = Novo jogo
hint = Dica
review = Análise
step-back = Voltar
step-forward = Avançar
try-from-here = Tentar daqui
next = Próximo
try-again = Tentar de novo
start-again = Repetir
aim-tip = Deslize para mirar e solte
terminal-keys = 1 a 7 soltam uma peça, u desfaz, h dá uma dica, n começa um novo jogo, q sai

## Opponents

easy-name = Fácil
easy-description = Erra de vez em quando
normal-name = Normal
normal-description = Bloqueia você e planeja um pouco
hard-name = Difícil
hard-description = Pensa muitas jogadas à frente
perfect-name = Perfeito
perfect-description = Nunca erra
two-name = Dois jogadores
two-description = Um de cada vez neste aparelho

## The note under the grid

turn =
    { $who ->
       *[you] É a sua vez
        [computer] O Amarelo está pensando…
        [red] Vez do Vermelho
        [yellow] Vez do Amarelo
    }
won =
    { $who ->
        [you] Você ganhou em { moves }
        [red] O Vermelho ganhou em { moves }
       *[yellow] O Amarelo ganhou em { moves }
    }
draw = É um empate
moves =
    { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
not-saved = Este jogo não está sendo salvo
practice = Treino: vale o primeiro resultado
fastest-yet = Sua vitória mais rápida no { $level }
wins-in-a-row = Já são { $streak } vitórias seguidas
perfect-starts = O Perfeito ganha sempre que começa
perfect-replies = Você começa, então é possível vencer o Perfeito

## Why an action was refused

no-such-column = Não existe coluna { $column }
column-full = A coluna { $column } está cheia
game-over = Este jogo já acabou
out-of-turn = Espere o Amarelo jogar
nothing-to-undo = Não há nada para desfazer
already-new = Este jogo já é novo
just-looking = Este tabuleiro é só para olhar
not-over = Este jogo ainda não acabou
nothing-to-open = Não há nada para abrir aí

## Before giving up a game

give-up-title = Começar um novo jogo?
give-up-loses = Este jogo vai contar como derrota.
give-up-clears = Este jogo será apagado e não vai contar.
keep-playing = Continuar o jogo

## The record

summary-none = Nenhum jogo ainda
summary = Vitórias: { $won } de { $played }
summary-streak = { summary } · sequência de { $streak }
summary-fastest = { summary } · recorde: { moves }
summary-two = Amarelo { $lost } · Vermelho { $won } · Empates { $drawn }
figure-played = Jogos
figure-won = Vitórias
figure-lost = Derrotas
figure-drawn = Empates
figure-streak = Sequência
figure-best-streak = Melhor sequência
figure-fastest = Vitória mais rápida
figure-yellow = Vitórias do Amarelo
figure-red = Vitórias do Vermelho
no-win-yet = Ainda não
recent =
    { $count ->
        [one] Último jogo
       *[other] Últimos { $count } jogos
    }
recent-spoken = { recent }. Vitórias: { $won }, derrotas: { $lost }, empates: { $drawn }
recent-spoken-two = { recent }. Amarelo: { $lost }, Vermelho: { $won }, empates: { $drawn }
past-games = Jogos anteriores
past-draw = Empate
past-left = Você saiu deste jogo
show-more = Mostrar mais
earlier-games =
    { $count ->
        [one] { $count } jogo mais antigo
       *[other] { $count } jogos mais antigos
    }

## For screen readers

red = vermelho
yellow = amarelo
drop-here = soltar uma peça
column =
    { $count ->
        [0] Coluna { $column }, vazia
        [6] Coluna { $column }, cheia. De baixo para cima: { $discs }
       *[other] Coluna { $column }. De baixo para cima: { $discs }
    }
hole-empty = Coluna { $column }, fileira { $row }: casa vazia
hole-filled = Coluna { $column }, fileira { $row }: { $colour }
hole-last = { hole-filled }, última jogada
hole-winning = { hole-filled }, na linha vencedora
mark-best = Uma das melhores jogadas
mark-mistake = Um erro
mark-played = A jogada que foi feita
mark-threat =
    { $who ->
        [red] O Vermelho alinharia quatro peças aqui, e a casa já é jogável
       *[yellow] O Amarelo alinharia quatro peças aqui, e a casa já é jogável
    }
mark-waiting-threat =
    { $who ->
        [red] O Vermelho alinharia quatro peças aqui, mas a casa ainda não é jogável
       *[yellow] O Amarelo alinharia quatro peças aqui, mas a casa ainda não é jogável
    }
solved = Resolvido
spoken-dropped =
    { $who ->
        [you] Você jogou na coluna { $column }, fileira { $row }
        [red] O Vermelho jogou na coluna { $column }, fileira { $row }
       *[yellow] O Amarelo jogou na coluna { $column }, fileira { $row }
    }
# 1 and 2 are spelt out so that a screen reader says the feminine "uma" and "duas", not "um" and "dois".
spoken-lifted =
    { $count ->
        [1] Uma peça retirada
        [2] Duas peças retiradas
       *[other] { $count } peças retiradas
    }

## Trouble with saved games

warning-disk-full = Este aparelho está cheio, por isso o seu jogo não está salvo. Continue jogando: ele será salvo quando houver espaço.
warning-save-failed = Não foi possível salvar o seu jogo. Continue jogando: vamos seguir tentando.
warning-in-use = O Four in a Row já está aberto em outro lugar. O que você jogar aqui não será salvo.
warning-newer-state = Os seus jogos foram salvos por uma versão mais nova. Eles estão seguros, mas o que você jogar agora não será salvo enquanto não atualizar.
warning-unreadable-state = Não foi possível ler os seus jogos salvos. Eles ficam como estão, mas o que você jogar agora não será salvo.
warning-unreadable-log = Não foi possível ler os seus jogos anteriores, por isso o histórico está incompleto. Eles ficam como estão.
warning-newer-games = Alguns jogos anteriores foram salvos por uma versão mais nova. Eles estão seguros e voltam a contar quando você atualizar.
warning-damaged = Parte dos seus jogos salvos estava danificada. O resto foi carregado, e nada foi apagado.

## How to play

help-goal-title = Faça uma linha de quatro
help-goal = Alinhe quatro peças suas: na horizontal, na vertical ou na diagonal. Se o tabuleiro encher e ninguém conseguir, é um empate.
help-dropping-title = Solte uma peça
help-dropping = Toque numa coluna, ou deslize para mirar e solte. A peça cai na casa vazia mais baixa. Se mudar de ideia, deslize para bem longe do tabuleiro antes de soltar.
help-turns-title = Um de cada vez
help-turns = Contra o computador, você é o Vermelho, e vocês se revezam para começar. Com dois jogadores, começa o Amarelo. Se você trocar de adversário, o seu jogo fica esperando.
help-undo-title = Desfazer e Novo jogo
help-undo = Desfaça quantas vezes quiser. Quando um jogo acaba, o resultado não muda mais, e continuar é treino. Sair de um jogo contra o computador com Novo jogo conta como derrota.
help-keys-title = Com teclado
help-keys = ← e → servem para mirar. Enter, Espaço ou ↓ solta a peça. As teclas de 1 a 7 soltam a peça direto numa coluna.

## Hints and threats

hint-coming = Procurando uma dica…
hint-wins-now = A coluna { $column } ganha agora
hint-blocks =
    { $who ->
        [red] A coluna { $column } bloqueia uma linha de quatro do Vermelho
       *[yellow] A coluna { $column } bloqueia uma linha de quatro do Amarelo
    }
hint-two-threats = A coluna { $column } cria duas ameaças de uma vez
hint-only-safe = A coluna { $column } é a única que não entrega a vitória
hint-wins = A coluna { $column } ganha em { moves }, no máximo
hint-draws = A coluna { $column } segura o empate
hint-resists =
    { $who ->
        [red] O Vermelho pode forçar a vitória. A coluna { $column } é a que mais resiste
       *[yellow] O Amarelo pode forçar a vitória. A coluna { $column } é a que mais resiste
    }
caution =
    { $who ->
        [red] Cuidado: depois, o Vermelho pode alinhar quatro peças
       *[yellow] Cuidado: depois, o Amarelo pode alinhar quatro peças
    }

## The review

review-coming = Analisando o jogo…
review-turned = O jogo virou na jogada { $move }
review-move =
    { $who ->
        [you] Sua { $move }ª jogada
        [red] { $move }ª jogada do Vermelho
       *[yellow] { $move }ª jogada do Amarelo
    }
review-left = Você saiu do jogo aqui
review-played =
    { $who ->
        [you] Você jogou na coluna { $column }.
        [red] O Vermelho jogou na coluna { $column }.
       *[yellow] O Amarelo jogou na coluna { $column }.
    }

review-allowed-win =
    { $who ->
        [you] Com isso, você podia { review-force-win }.
        [red] Com isso, o Vermelho podia { review-force-win }.
       *[yellow] Com isso, o Amarelo podia { review-force-win }.
    }
review-allowed-draw = Isso transformou uma vitória em empate.
review-four = Isso completou uma linha de quatro.
review-found-win = Bem pensado: nenhuma outra coluna mantinha a vitória.
review-found-draw = Bem pensado: nenhuma outra coluna segurava o empate.
review-kept-win = Isso manteve a vitória na mão.
review-kept-draw = Isso manteve o jogo equilibrado.
review-already-lost = Contra as melhores jogadas, nenhuma coluna evitava a derrota aqui.

review-force-win =
    { $moves ->
        [1] ganhar de imediato
       *[other] forçar a vitória em { moves }
    }
review-better-win =
    { $moves ->
        [1] A coluna { $column } teria dado a vitória de imediato.
       *[other] A coluna { $column } teria dado a vitória em { moves }, no máximo.
    }
review-better-draw = A coluna { $column } teria segurado o empate.
review-turned-earlier = O jogo virou na jogada { $move }. Volte para ver como.
review-no-turn =
    { $who ->
        [you] Nenhuma jogada virou este jogo. Você começou e nunca deixou a vitória escapar.
        [red] Nenhuma jogada virou este jogo. O Vermelho começou e nunca deixou a vitória escapar.
       *[yellow] Nenhuma jogada virou este jogo. O Amarelo começou e nunca deixou a vitória escapar.
    }
review-left-winning = Até aqui, nada estava decidido. Com as melhores jogadas, você ainda podia ganhar.
review-left-level = Até aqui, nada estava decidido. Com as melhores jogadas, seria um empate.
review-credit =
    { $who ->
        [you] Bem jogado: você encontrou a única coluna boa { review-finds }.
        [red] Bem jogado: o Vermelho encontrou a única coluna boa { review-finds }.
       *[yellow] Bem jogado: o Amarelo encontrou a única coluna boa { review-finds }.
    }
review-finds =
    { $count ->
        [one] na jogada { $list }
       *[other] nas jogadas { $list }
    }
verdict-wins = Ganha
verdict-draws = Empata
verdict-loses = Perde
timeline = Quem estava ganhando
timeline-ahead =
    { $who ->
        [you] Aqui, você estava ganhando
        [red] Aqui, o Vermelho estava ganhando
       *[yellow] Aqui, o Amarelo estava ganhando
    }
timeline-level = Aqui, o jogo estava equilibrado
practice-title = Treino
does-not-count = Este jogo não conta

## Puzzles

puzzles-for-you = Para você
puzzles-by-length = Por número de jogadas
puzzles-by-theme = Por tema
pack-daily = Desafio de hoje
solve = Resolver
solve-again = Resolver de novo
pack-missed = Vitórias que escaparam
pack-missed-none = Nenhuma nos seus últimos jogos
pack-win-in = Ganhe em { $moves }
pack-progress = Resolvidos: { $solved } de { $count }
place-in = { $name } · { $place } de { $count }
puzzle-tags = { $grade } · { $theme }
grade =
    { $grade ->
        [1] Simples
        [2] Complicado
        [3] Difícil
       *[4] Diabólico
    }
theme-four = Ache a linha de quatro
theme-double-threat = Ameaças duplas
theme-stacked-threats = Ameaças empilhadas
theme-forcing = Jogadas forçantes
theme-quiet = Jogadas calmas
theme-squeeze = Sem jogadas seguras
theme-missed = De um dos seus jogos
win-in = Ganhe em { moves }
well-done = Muito bem!
not-quite = Não é bem assim
refuted-loses =
    { $moves ->
        [1] Depois da coluna { $column }, o Amarelo ganha na coluna { $reply }.
       *[other] Depois da coluna { $column }, o Amarelo joga na coluna { $reply } e pode ganhar em { moves }.
    }
refuted-draws = Depois da coluna { $column }, o Amarelo joga na coluna { $reply } e pode segurar o empate.
refuted-slow = A coluna { $column } ainda ganha, mas demora demais. O Amarelo joga na coluna { $reply }, e a vitória fica agora a { moves } de distância.

## Learn

guide = O guia
how-to-win = Como ganhar
chapter-rules-title = As regras
chapter-rules-summary = O tabuleiro, a vez de cada um e quatro formas de ganhar
chapter-sense-title = Jogar bem
chapter-sense-summary = As ameaças, o centro e a casa de cima
chapter-game-title = Um primeiro jogo
chapter-game-summary = Contra o Fácil, só para treinar

lesson-grid-title = As peças caem
lesson-grid = O tabuleiro tem sete colunas e seis fileiras. Você escolhe uma coluna, e a sua peça cai na casa vazia mais baixa. Experimente soltar algumas.
lesson-turns-title = Um de cada vez
lesson-turns = O Vermelho e o Amarelo soltam uma peça, um de cada vez. Ninguém pode passar a vez, e a peça fica onde cai. Aqui você joga pelos dois.
lesson-full-title = Uma coluna cheia
lesson-full = Vale qualquer coluna com espaço. A coluna 4 está cheia: experimente, e a vez continua sendo sua. Também não é possível jogar fora da vez, nem depois do fim.
lesson-across-title = Quatro na horizontal
lesson-across = Quem alinhar quatro peças primeiro ganha de imediato. A linha pode ser horizontal, em qualquer fileira.
lesson-up-title = Quatro na vertical
lesson-up = Ela pode subir reta por uma coluna.
lesson-rising-title = Quatro na diagonal, subindo
lesson-rising = Ela pode subir como uma escada. Estas são as linhas mais difíceis de notar.
lesson-falling-title = Quatro na diagonal, descendo
lesson-falling = Ou pode se inclinar para o outro lado. Qualquer peça pode sustentar uma linha, até as do adversário.
lesson-draw-title = Um empate
lesson-draw = Se as 42 casas ficarem cheias e ninguém tiver uma linha de quatro, é um empate.
lesson-threats-title = Ameaças
lesson-threats = Uma ameaça é uma casa vazia que faria uma linha de quatro. A do Amarelo é jogável: uma peça cairia ali agora. As duas do Vermelho esperam que as casas de baixo fiquem cheias.
lesson-win-title = Primeiro: você pode ganhar?
lesson-win = Na sua vez, veja primeiro se pode alinhar quatro peças. O Amarelo também tem uma ameaça, mas a coluna 3 termina o jogo antes.
lesson-block-title = Segundo: precisa bloquear?
lesson-block = Se não puder ganhar, procure uma ameaça jogável contra você. O Amarelo está prestes a alinhar quatro peças com a coluna 5, por isso você tem de jogar ali.
lesson-check-title = Depois, escolha e confira
lesson-check = Escolha uma jogada e, antes de soltar, confira o que ela permite. A coluna 4 parece boa, mas o Amarelo alinharia três peças com as duas pontas livres. A coluna 3 ou a 6 impede isso.
lesson-centre-title = O centro importa
lesson-centre = Há 69 formas de alinhar quatro peças. A coluna do meio entra em 51, e uma da borda, só em 15. O meio é o único começo que permite forçar a vitória.
lesson-above-title = Cuidado com a casa de cima
lesson-above = Cada peça torna jogável a casa acima dela. Se você jogar na coluna 4 aqui, o Amarelo solta uma peça em cima da sua e ganha. Jogue em outro lugar.
lesson-game = Agora experimente tudo contra o Fácil: ganhe, bloqueie, escolha, confira. Use uma dica sempre que quiser.

lesson-open-three-title = Trios abertos
lesson-open-three-summary = Três seguidas, com as duas pontas livres
lesson-open-three = Alinhe três peças com uma casa jogável em cada ponta. O Amarelo só pode bloquear uma ponta, e você fica com a outra.
lesson-double-threat-title = Ameaças duplas
lesson-double-threat-summary = Uma peça que serve em duas linhas
lesson-double-threat = Procure uma casa que esteja em duas linhas suas. Uma peça ali cria duas ameaças jogáveis, e o Amarelo não pode bloquear as duas.
lesson-stacked-threats-title = Ameaças empilhadas
lesson-stacked-threats-summary = Faça o bloqueio ajudar você
lesson-stacked-threats = Crie duas ameaças numa coluna, uma logo acima da outra. Quando o Amarelo bloqueia a de baixo, a peça dele sustenta a sua peça vencedora.
lesson-forcing-title = Jogadas forçantes
lesson-forcing-summary = Não deixe escolha, jogada após jogada
lesson-forcing = Uma ameaça jogável tem de ser bloqueada, por isso você sabe onde o Amarelo vai jogar. Crie uma ameaça a cada jogada, até que uma não possa ser parada.
lesson-odd-even-title = Fileiras pares e ímpares
lesson-odd-even-summary = Quem fica sem jogadas seguras?
lesson-odd-even = À medida que o tabuleiro enche, quem começou costuma ficar com as fileiras 1, 3 e 5, e o outro, com as fileiras 2, 4 e 6. Você começou. Crie uma ameaça numa fileira ímpar e espere: o Amarelo terá de jogar debaixo dela.

## Moving to another device

transfer = Passar para outro aparelho
transfer-detail = Exportar salva os seus jogos e desafios num arquivo. Importar adiciona esse arquivo ao que um aparelho já tem.
export-games = Exportar
import-games = Importar
exported = O arquivo contém { transfer-tally }.
imported = Você adicionou { transfer-tally }.
imported-nothing = Esse arquivo não tem nada de novo para este aparelho.
export-incomplete = Não foi possível ler alguns jogos salvos, e eles podem faltar no arquivo.
export-too-large = Ele tem mais de { $megabytes } MB: é grande demais para importar. Mantenha os jogos também neste aparelho.
import-left-out =
    { $count ->
        [one] { $count } jogo em andamento ficou de fora porque o tabuleiro dele está em uso. O jogo deste aparelho foi mantido.
       *[other] { $count } jogos em andamento ficaram de fora porque os tabuleiros deles estão em uso. Os jogos deste aparelho foram mantidos.
    }
conflict-title = { $name }: qual jogo fica?
conflict = Há dois jogos para este tabuleiro. Colunas jogadas neste aparelho: { $own }. No outro jogo: { $other }. O que você deixar não conta como derrota.
conflict-own = Manter este
conflict-other = Usar o outro
conflict-later = Agora não
transfer-tally = { transfer-games }, { transfer-playing } e { transfer-solved }
transfer-games =
    { $games ->
        [0] 0 jogos terminados
        [one] { $games } jogo terminado
       *[other] { $games } jogos terminados
    }
transfer-playing =
    { $playing ->
        [0] 0 jogos em andamento
        [one] { $playing } jogo em andamento
       *[other] { $playing } jogos em andamento
    }
transfer-solved =
    { $solved ->
        [0] 0 desafios resolvidos
        [one] { $solved } desafio resolvido
       *[other] { $solved } desafios resolvidos
    }
export-failed = Não foi possível salvar o arquivo aí. Os seus jogos estão seguros: tente outro lugar.
import-failed = { import-unreadable } Nada foi alterado.
import-refused = { $cause } Nada foi alterado.
import-missing = Esse arquivo não existe.
import-unreadable = Não foi possível ler esse arquivo.
import-too-large = Esse arquivo tem mais de { $megabytes } MB: é grande demais.
import-empty = Esse arquivo está vazio.
import-not-utf8 = Esse arquivo não foi exportado do Four in a Row: ele não é texto UTF-8.
import-cut-short = Esse arquivo está cortado. Copie ou exporte de novo.
import-damaged = Esse arquivo está danificado na linha { $line }.
import-foreign = Esse arquivo não foi exportado do Four in a Row.
import-newer = Esse arquivo é de uma versão mais nova. Atualize primeiro o Four in a Row.
import-illegal-game = O jogo { $place } desse arquivo não segue as regras ou está incompleto.
import-illegal-in-progress = Um jogo em andamento desse arquivo não segue as regras ou está incompleto.
import-illegal-puzzle = Um desafio resolvido desse arquivo não é uma posição válida.
import-too-many-puzzles = Com esse arquivo, este aparelho teria mais de { $count } desafios resolvidos: são desafios demais.
import-cannot-save = Não é possível salvar jogos aqui neste momento.

## About

about = Sobre
version = Versão { $version }
privacy = O Four in a Row não coleta nada e não envia nada. Não tem conta de usuário, anúncios nem acesso à rede. Os seus jogos ficam neste aparelho, a menos que você os exporte ou que o backup do próprio aparelho os copie.
notices = Avisos de código aberto

## In a browser

board = Tabuleiro
click-tip = Clique em uma coluna ou tecle de 1 a 7
copied = Copiado. Cole numa mensagem.
loading = Preparando…
failed = Algo deu errado. Os seus jogos salvos estão seguros.
needs-script = O jogo precisa de JavaScript. Você pode ler as regras e o guia de estratégia sem ele.
rules-and-strategy = Regras e estratégia
open-lesson = Abrir esta lição
warning-storage-refused = Este navegador não deixa o jogo salvar. Você pode continuar jogando, mas exporte os seus jogos antes de sair.
keep-games = Guarde os seus jogos
keep-games-detail = Os seus jogos ficam neste navegador, que pode apagá-los se você passar uma semana ou mais sem voltar. Para não perdê-los, escolha Instalar ou Adicionar à Tela de Início no menu do navegador, ou exporte-os.
privacy-in-browser = O Four in a Row não coleta nada e não envia nada. Não tem conta de usuário, anúncios nem cookies, e só carrega os próprios arquivos. Os seus jogos ficam neste navegador, a menos que você os exporte.
