### Translated by a language model from ../en/menus.ftl.

title-tagline = Combate aéreo arcade
title-join-this-match = Entrar na partida
title-fly-now = Voar já
title-fly-solo = Voo solo
title-host = Criar partida
title-join-or-watch = Entrar ou assistir
title-join = Entrar em partida
title-campaign = Campanha
title-flight-school = Escola de voo
title-hangar = Hangar
title-replays = Replays
title-logbook = Diário de voo
title-settings = Opções
title-quit = Sair
title-new-player = Primeira vez? Aprenda a voar em seis aulas curtas
title-version = versão { $version }

host-access-solo = Só eu
host-access-private = Amigos podem entrar
host-access-public = Todos, pela lista
host-title-solo = Voo solo
host-title = Criar partida
host-access = Quem pode entrar
host-password = Senha
host-no-password = Nenhuma
host-fight = Combate
host-bots = Bots
host-bot-wingmen = Alas bots
host-bot-skill = Nível dos bots
host-people-against-bots = Humanos contra bots
host-land-and-sky = Terra e céu
host-time-of-day = Hora do dia
host-weather = Clima
host-weapons = Armas
host-weapons-standard = sem especiais
host-weapons-none = só tiros
host-start = Iniciar
host-change-title = Alterar a partida
host-at-once = Na hora
host-with-new-round = Com nova rodada
host-fly-mission = Voar uma missão
host-new-round = Iniciar nova rodada
host-world = Mundo
host-seed = Semente
host-seed-hint = Um número ou uma palavra
host-another-seed = Outra
host-ruggedness = Relevo

invite-title = Convidar amigos
invite-scan = Aponte a câmera do celular aqui para jogar nele.
invite-done = Pronto
invite-from-anywhere = De qualquer lugar
invite-local = Na sua rede
invite-elsewhere = Fora da rede
invite-link = Basta abrir este link no navegador e voar:
invite-paste = Amigos que têm o jogo colam isto em “Entrar em partida”:
invite-find-or-paste = Amigos que têm o jogo acham esta partida em “Entrar em partida”. Também podem colar isto lá:
invite-public = Na lista do diretório, para todos
invite-open-port = Abrir uma porta no roteador
invite-open-to-internet = Abrir para a internet
invite-asking-router = Pedindo ao roteador…
invite-port-forwarded = Seu roteador encaminha a porta.
invite-copy = Copiar
invite-copied = ✓ Copiado
invite-no-clipboard = Indisponível
invite-forwarding-note =
    Isto pede ao seu roteador que deixe entrar pilotos de fora. Quem achar a partida poderá entrar, a menos que ela
    tenha senha.
invite-forwarding-note-with-directory =
    Isto pede ao seu roteador que deixe os pilotos entrarem, para que ninguém precise do relay.
invite-code = Ou digitam este código, se o diretório deles for { $directory }:
invite-no-browsers = Não é possível entrar pelo navegador. { $cause }.

join-title = Entrar em partida
join-hint = Um convite, código ou endereço
join-paste = Colar
join-button = Entrar
join-public-matches = Partidas públicas
join-watch = Assistir sem ocupar vaga
join-local = Na sua rede
join-looking = Procurando… Assim que alguém na sua rede criar uma partida, ela aparecerá aqui.
join-no-lan = O jogo foi iniciado com --no-lan, por isso não procura.
join-other-release = Outra versão do Tallyho
join-locked = Senha
join-saved = Favoritas e recentes
join-none-saved = As partidas em que você entra aparecem aqui. Marque com a estrela para guardar.
join-pilots = { $people } de { $seats } pilotos
join-ping = { $milliseconds } ms

join-this-server = Este servidor
join-fly = Voar
join-another-server = Outro servidor
join-link-hint = O link do anfitrião ou um código
join-go = Ir
join-code-needs-directory = Inclua o diretório do código, como em 4821-0937-5512@example.org.
join-link-note = Cada servidor tem a própria página, aberta pelo seu link.
join-not-a-link = Esse link não é para navegadores. Peça ao anfitrião o que começa com http.

public-title = Partidas públicas
public-no-directory = Você ainda não tem um diretório. Escolha um abaixo para ver as partidas dele aqui.
public-asking = Consultando o diretório…
public-none-listed = Nenhuma partida na lista agora. Crie uma, e os outros a encontrarão aqui.
public-none-fits = Nenhuma partida com esse filtro.
public-quick-match = Partida rápida
public-no-open-match = Nenhuma aberta
public-filter-hint = Filtre por nome, modo ou mundo
public-filter-hint-when-full = Só aparecem as mais cheias. Filtre para ver outras
public-gone = Saiu da lista
public-other-release = Outra versão
public-pilots = { $people } de { $seats }

directory-title = Diretório
directory-explanation =
    Um diretório lista partidas públicas e permite que amigos de qualquer lugar entrem na sua sem configurar o roteador.
    Qualquer um pode manter um, então peça o endereço aos seus amigos ou ao seu clube. Ele fica sabendo seu endereço,
    assim como os anfitriões da lista, mas não consegue ler os dados da sua partida.
directory-hint = O endereço, como example.org
directory-offered = Este é o diretório do seu último convite.
directory-use = Usar
directory-use-none = Não usar

error-title-replay = Não é possível ver este replay
error-title-password = Esta partida tem senha
error-title-key-changed = A chave do servidor mudou
error-title-unreachable = Sem resposta
error-title-no-route = A partida está inacessível
error-title-lost = A conexão caiu
error-title-closed = A partida terminou
error-title-refused = Você não pode voar nesta partida
error-title-other-release = Outra versão do Tallyho
error-title-mistyped = Não é possível entrar aí
error-title-local = Falha ao iniciar a partida
error-password-hint = Senha
error-join = Entrar
error-join-again = Reconectar
error-try-again = Repetir
error-trust-key = Confiar na nova chave
error-new-key = A chave agora é: { $key }

replays-title = Replays
replays-none = Nenhum ainda. Toda rodada solo ou criada por você é gravada e aparece aqui.
replays-kept-in-browser = Este navegador guarda os dez últimos. Salve um para não perdê-lo.
replays-open = Abrir arquivo de replay…
replays-save = Salvar
replays-kept-in-folder = Eles ficam em { $folder }
replays-cut-short = incompleto, { $length }
replays-date =
    { $day } { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] maio
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
        [12] dez.
       *[other] dez.
    } { $year }, { $time }

hangar-title = Hangar
hangar-tab-aircraft = Avião
hangar-tab-weapon = Arma
hangar-tab-paint = Pintura
hangar-chosen = ✓ Sua escolha
hangar-fly-from-next-spawn = Voar com este ao ressurgir
hangar-fly = Voar com este
hangar-world-chooses = Deixar cada mundo escolher
hangar-stores = { $stores }.
hangar-stores-and-hovers = { $stores }. Paira no ar.
hangar-no-specials = Esta rodada não tem armas especiais.
hangar-weapon-purpose = Uso
hangar-weapon-counter = Como evitar
hangar-carries = O { $aircraft } leva { $count }.
hangar-carries-from-next-spawn = O { $aircraft } leva { $count }. A troca vale quando você ressurgir.
hangar-livery = Pintura
hangar-standard-livery = padrão
hangar-emblem = Emblema
hangar-no-emblem = nenhum
hangar-insignia-note = Os outros pilotos veem isto. Só muda o visual.
hangar-locked = A conquistar
hangar-unlock = { $task }: { $reward }

logbook-title = Diário de voo
logbook-high-scores = Recordes
logbook-totals = Totais
logbook-time-flown = Tempo de voo
logbook-rounds-won = Vitórias
logbook-kills = Abates
logbook-deaths = Aviões perdidos
logbook-awards = Prêmios
logbook-campaign = Campanha
logbook-flight-school = Escola de voo
logbook-races = Corridas
logbook-unlocks = Para usar, no hangar
logbook-duration = { $hours } h { $minutes } min
logbook-wins = { $wins } de { $rounds }
logbook-error = Nada está sendo registrado: { $error }

unlock-livery = pintura { $paint }
unlock-emblem = emblema { $emblem }
unlock-one-lesson = Conclua uma aula
unlock-six-lessons = Conclua seis aulas
unlock-one-mission = Vença uma missão
unlock-three-missions = Vença três missões
unlock-lamps-out = Vença Luzes Apagadas
unlock-the-heron = Vença O Heron
unlock-eight-missions = Vença oito missões
unlock-ten-missions = Vença dez missões
unlock-ten-golds = Ouro em dez missões
unlock-five-races = Termine cinco corridas
unlock-race-gold = Ouro em uma corrida
unlock-kills = Consiga 100 abates
unlock-wins = Vença 25 rodadas

high-scores-title = Recordes em { $mode }
high-scores-play = Jogar { $mode }
high-scores-none = Nenhum ainda. Enfrente onda após onda de inimigos, e seus dez melhores resultados ficarão aqui.
high-scores-pilot = Piloto
high-scores-points = Pontos
high-scores-wave = Onda
high-scores-kills = Abates
high-scores-world = Mundo
high-scores-aircraft = Avião

mission-list-title = Missões
mission-list-campaign = Campanha
mission-list-flight-school = Escola de voo
mission-list-races = Corridas
mission-list-own = Suas
mission-list-difficulty = Dificuldade
mission-list-with-friends = Amigos podem entrar

loading-seed = semente { $seed }
session-unknown-pilot = alguém
