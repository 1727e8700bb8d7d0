### Translated by a language model from ../en/received.ftl.

said-mode-ffa = Cada um por si
said-mode-ffa-about = Todos contra todos. Vence quem abater mais.
said-mode-teams = Equipes
said-mode-teams-about = Azul contra laranja. Vence a equipe com mais abates.
said-mode-survival = Sobrevivência
said-mode-survival-about = Ondas de inimigos. Destrua o que puder antes que derrubem você.
said-mode-bases = Bases
said-mode-bases-about = Bombardeie e metralhe a base da outra equipe, e defenda a sua.
said-mode-free = Voo livre
said-mode-free-about = Sem inimigos nem limites. Explore, pouse e decole.
said-mode-conquest = Conquista
said-mode-conquest-about = Voe numa zona para capturá-la. Cada zona da sua equipe rende pontos.
said-mode-mission = Missão
said-mode-mission-about = Cumpram uma missão juntos, com bots nas vagas livres.

said-objective-first-to = META: { $count }
said-objective-destroy = DESTRUA { $count }
said-objective-get-ready = Prepare-se
said-objective-wave = Onda { $number }
said-objective-spare-aircraft = Aviões de reserva
said-caption-left = REST.
said-caption-foes-left = INIMIGO(S)
said-caption-alarm = % ALARME

name-squadron-crimson-talons = As Garras Rubras
name-squadron-night-herons = As Garças da Noite
name-squadron-iron-swifts = Os Andorinhões de Ferro
name-squadron-storm-petrels = Os Petréis da Tormenta
name-squadron-ash-vipers = As Víboras de Cinzas
name-squadron-last-ravens = Os Últimos Corvos

said-award-best-shot = Melhor mira
said-award-best-shot-figure = { $number }% de acerto
said-award-longest-streak = Maior sequência
said-award-longest-streak-figure =
    { $count ->
        [one] { $count } abate
       *[other] { $count } abates
    }
said-award-daredevil = Acrobata
said-award-daredevil-figure =
    { $count ->
        [one] { $count } acrobacia
       *[other] { $count } acrobacias
    }
said-award-wrecker = Demolidor
said-award-wrecker-figure =
    { $count ->
        [one] { $count } alvo
       *[other] { $count } alvos
    }
said-award-longest-shot = Tiro mais longo
said-award-longest-shot-figure = { $number } m
said-award-best-wingman = Melhor ala
said-award-best-wingman-figure =
    { $count ->
        [one] { $count } assistência
       *[other] { $count } assistências
    }
said-award-slippery = Escorregadio
said-award-slippery-figure =
    { $count ->
        [one] { $count } míssil despistado
       *[other] { $count } mísseis despistados
    }

name-order-attack-my-target = ataquem meu alvo
name-order-cover-me = me cubram
name-order-form-up = em formação
name-order-at-will = fogo livre
said-order-attacking = Atacando seu alvo.
said-order-covering = Dando cobertura.
said-order-forming-up = Entrando em formação.
said-order-breaking-off = Saindo da formação. Boa caçada.
said-order-not-flying = Você precisa estar voando para dar ordens.
said-order-no-wingman = Nenhum ala está livre para receber ordens.
said-order-no-target = Você não tem um alvo para atacar.

name-speaker-control = Controle
said-mission-checkpoint = Checkpoint. Avião reparado e rearmado.
said-mission-fuel-low = Resta um minuto de combustível.
said-mission-no-aircraft = Não resta nenhum avião.
said-mission-no-fuel = A esquadrilha ficou sem combustível.
said-mission-failed = Não cumprido: { $phrase }.
said-mission-for-silver = Para a prata, termine em até { $time }.
said-mission-for-gold = Para o ouro, termine em até { $time }.
said-mission-for-gold-one-attempt = Para o ouro, termine em até { $time }, numa só tentativa.
said-mission-for-gold-bonuses = Para o ouro, termine em até { $time }, com todos os bônus.
said-mission-for-gold-one-attempt-bonuses = Para o ouro, termine em até { $time }, numa só tentativa e com todos os bônus.

said-vote-checkpoint = Voltar ao checkpoint
said-vote-restart = Recomeçar
said-vote-next = Próxima: { $phrase }
said-vote-again = Voar de novo

said-notice-closing = O servidor fecha após esta rodada.
said-notice-idle = Por inatividade, agora você está assistindo.
said-notice-no-room-to-watch = Não há lugar para mais um espectador.
said-notice-no-seat = Todas as vagas estão ocupadas.
said-notice-about-to-close = O servidor está prestes a fechar.
said-notice-line-too-long = Não enviada: uma mensagem tem no máximo { $count } caracteres.
said-notice-too-many-lines =
    Não enviada: você pode mandar { $count_lines } mensagens seguidas e, depois, uma a cada { $count_seconds } s.
said-notice-too-many-talking = Não enviada: há muita gente falando; tente de novo daqui a pouco.

name-world-archipelago = arquipélago
name-world-alpine = alpes
name-world-canyon = cânion
name-world-moon = lua
name-world-fractal = fractal
name-time-dawn = aurora
name-time-noon = meio-dia
name-time-sunset = poente
name-time-night = noite
name-weather-clear = limpo
name-weather-cloudy = nublado
name-weather-overcast = encoberto
name-weather-rain = chuva
name-weather-storm = temporal
name-weather-fog = névoa

name-landmark-bridge = ponte
name-landmark-trestle = viaduto
name-landmark-dam = represa
name-landmark-harbour = porto
name-landmark-lighthouse = farol
name-landmark-arch = arco
name-landmark-stacks = rochedos
name-landmark-mast = antena
name-landmark-turbines = turbinas
name-landmark-cableway = teleférico
name-landmark-hull = carcaça

name-side-blue = azul
name-side-orange = laranja
name-skill-adaptive = adaptável
name-skill-rookie = novato
name-skill-veteran = veterano
name-skill-ace = ás
name-difficulty-easy = fácil
name-difficulty-normal = normal
name-difficulty-hard = difícil
name-medal-bronze = bronze
name-medal-silver = prata
name-medal-gold = ouro

name-paint-trainer = treino
name-paint-racer = corrida
name-paint-desert = deserto
name-paint-glacier = geleira
name-paint-midnight = meia-noite
name-paint-heron = garça
name-emblem-chevron = divisa
name-emblem-roundel = cocar
name-emblem-diamond = losango
name-emblem-bolt = raio
name-emblem-star = estrela
name-emblem-crown = coroa

said-aircraft-kestrel = Caça a hélice versátil, com o turbo mais longo
said-aircraft-wasp = Biplano acrobático: o mais ágil e o mais frágil
said-aircraft-bison = Bimotor pesado: vira devagar, aguenta e bate forte
said-aircraft-lance = Jato: o mais veloz, com curvas abertas e mais mísseis
said-aircraft-skiff = Nave espacial: paira e pousa em qualquer terreno plano

name-rating-speed = Veloc.
name-rating-turn = Curva
name-rating-roll = Rolagem
name-rating-climb = Subida
name-rating-boost = Turbo
name-rating-guns = Armas
name-rating-armour = Defesa

name-weapon-missiles = mísseis
name-weapon-flares = flares
name-weapon-bombs = bombas
name-weapon-rockets = foguetes
name-weapon-cannon = canhão
name-weapon-long-missiles = mísseis longos
name-weapon-torpedoes = torpedos
name-weapon-mines = minas
name-weapon-smoke = fumaça
name-weapons-all = todas

said-weapon-rocket-purpose = Uma salva que arrasa alvos no solo e varre quem vem de frente.
said-weapon-rocket-counter = Eles voam reto, então faça uma curva.
said-weapon-cannon-shell-purpose = Um projétil lento por vez. Dois acertos derrubam um caça.
said-weapon-cannon-shell-counter = Nunca voe reto na frente dele.
said-weapon-long-missile-purpose = Alcança 2,8 km e ignora flares, enquanto você mantiver o nariz no alvo.
said-weapon-long-missile-counter = Use relevo, nuvem ou fumaça como abrigo, ou force o atirador a desviar.
said-weapon-torpedo-purpose = Afunda um destróier. Solte na água a menos de 90 m de altura, mirando à frente do navio.
said-weapon-torpedo-counter = O avião ataca baixo e reto, então atire nele.
said-weapon-mine-purpose = Flutuam atrás de você por 16 s e explodem perto de qualquer inimigo.
said-weapon-mine-counter = Piscam em vermelho. Não siga o rastro de quem as solta.
said-weapon-smoke-purpose = Nenhuma mira, míssil, artilheiro ou olhar passa por ela.
said-weapon-smoke-counter = Contorne ou atire às cegas: as balas passam.

name-title-missile = Míssil
name-title-flare = Flare
name-title-bomb = Bomba
name-title-rocket = Foguetes
name-title-cannon-shell = Canhão pesado
name-title-long-missile = Míssil de longo alcance
name-title-torpedo = Torpedo
name-title-mine = Minas aéreas
name-title-smoke = Cortina de fumaça
name-title-shell = Antiaérea
name-title-repair = Reparo
name-title-rearm = Munição
name-title-balloon = Balão
name-title-airship = Dirigível
name-title-saucer = Disco voador
name-title-hangar = Hangar
name-title-tower = Torre
name-title-fuel-tank = Tanque
name-title-flak-gun = Canhão AA
name-title-freighter = Cargueiro
name-title-destroyer = Destróier
name-title-carrier = Porta-aviões
name-title-locomotive = Locomotiva
name-title-wagon = Vagão
name-title-lorry = Caminhão
name-title-armoured-car = Blindado
name-title-ships-bridge = Ponte de comando
name-title-gun-turret = Torreta
name-title-radar = Radar
name-title-missile-launcher = Lança-mísseis
name-title-fortress = Fortaleza
name-title-engine = Motor
said-pickup-repair = Reparado
said-pickup-rearm = Rearmado

name-object-missile = míssil
name-object-flare = flare
name-object-bomb = bomba
name-object-shell = projétil
name-object-repair = reparo
name-object-rearm = munição
name-object-balloon = balão
name-object-airship = dirigível
name-object-saucer = disco voador
name-object-hangar = hangar
name-object-tower = torre
name-object-fuel-tank = tanque de combustível
name-object-flak-gun = canhão antiaéreo
name-object-freighter = cargueiro
name-object-destroyer = destróier
name-object-carrier = porta-aviões
name-object-locomotive = locomotiva
name-object-wagon = vagão
name-object-lorry = caminhão
name-object-armoured-car = blindado
name-object-ships-bridge = ponte de comando
name-object-gun-turret = torreta
name-object-radar = radar
name-object-missile-launcher = lança-mísseis
name-object-rocket = foguete
name-object-cannon-shell = projétil de canhão
name-object-long-missile = míssil de longo alcance
name-object-torpedo = torpedo
name-object-mine = mina
name-object-fortress = fortaleza
name-object-engine = motor
name-unit-train = trem
name-unit-convoy = comboio
name-unit-radar-site = posto de radar
name-unit-missile-site = base de mísseis

name-a-missile = um míssil
name-a-long-missile = um míssil de longo alcance
name-a-hangar = um hangar
name-a-tower = uma torre
name-a-fuel-tank = um tanque de combustível
name-a-flak-gun = um canhão antiaéreo
name-a-freighter = um cargueiro
name-a-destroyer = um destróier
name-a-carrier = um porta-aviões
name-a-locomotive = uma locomotiva
name-a-wagon = um vagão
name-a-lorry = um caminhão
name-a-armoured-car = um blindado
name-a-ships-bridge = uma ponte de comando
name-a-gun-turret = uma torreta
name-a-radar = um radar
name-a-missile-launcher = um lança-mísseis
name-a-fortress = uma fortaleza
name-a-engine = um motor

name-quality-low = baixa
name-quality-medium = média
name-quality-high = alta

name-column-name = Nome
name-column-mode = Modo
name-column-world = Mundo
name-column-people = Pessoas
name-column-ping = Ping
name-column-lock = Senha

said-closed-left = O piloto saiu.
said-closed-other-version = O servidor usa outra versão do protocolo.
said-closed-shutting-down = O servidor está sendo desligado.
said-closed-full = A partida está lotada. Tente mais tarde.
said-closed-crowded-address = Pilotos demais entraram pelo seu endereço. Tente de novo quando um deles sair.
said-closed-wrong-password = A senha está errada ou não foi informada.
said-closed-throttled = Houve tentativas demais do seu endereço; espere um minuto e tente de novo.
said-closed-no-hello = A mensagem inicial não chegou a tempo; verifique sua conexão e tente de novo.
said-closed-malformed = Uma mensagem não fez sentido; confira se os dois lados usam a mesma versão.
said-closed-flooding = Seu programa enviou muito mais dados do que um piloto precisa.
said-closed-not-reading = Seu programa parou de ler o que o servidor envia.
said-closed-displaced = Seu piloto entrou de outro lugar.
said-closed-kicked = O anfitrião removeu você da partida.
said-closed-banned = O anfitrião baniu você ou alguém do seu endereço.
said-closed-draining = O servidor está prestes a fechar e não aceita mais ninguém.
said-closed-no-room-to-watch = Não há lugar para mais um espectador; tente mais tarde.
said-closed-idle = Você ficou muito tempo sem jogar, e não havia lugar para assistir.
said-closed-blank-name = Seu nome não tem nenhum caractere visível; escolha outro.
said-closed-no-reason = O servidor encerrou a conexão.

said-match-at = uma partida em { $directory }
said-error-unknown-host = Não foi possível encontrar { $host }. Verifique o nome e sua conexão.
said-error-no-answer =
    Sem resposta de { $phrase }; verifique o endereço, se o servidor está no ar e se a porta UDP dele está aberta.
said-error-no-answer-in-browser =
    Sem resposta de { $phrase }. Verifique sua conexão e se a partida ainda está em andamento.
said-error-no-answer-from-match = Sem resposta da partida. Verifique sua conexão e se ela ainda está em andamento.
said-error-no-answer-from-directory = Sem resposta do diretório; verifique o endereço dele e sua conexão.
said-error-directory-version = O diretório é de outra versão; atualize o Tallyho ou peça ao operador que o atualize.
said-error-page-version =
    Esta página e o servidor são de versões diferentes. Recarregue a página. Se não resolver, o anfitrião precisa
    atualizar os arquivos para navegador do servidor.
said-error-key-changed =
    { $server } apresentou uma chave diferente da esperada. O anfitrião pode ter reinstalado o jogo, ou alguém pode
    estar se passando pelo servidor. Pergunte ao anfitrião antes de confiar na nova chave.
said-error-directory-key-changed =
    O diretório levou a um servidor com uma chave diferente da esperada; peça um novo convite ao anfitrião.
said-error-host-silent = O diretório conhece a partida, mas o anfitrião não responde; talvez ela tenha acabado há pouco.
said-error-lost = A conexão caiu. Verifique sua rede e entre de novo.
said-error-message-too-long =
    Uma mensagem de { $count } bytes excede o limite; confira se o servidor usa a mesma versão do Tallyho.
said-error-message-unreadable = Não foi possível ler uma mensagem; confira se o servidor usa a mesma versão do Tallyho.
said-error-message-left-over = Uma mensagem tem bytes sobrando; confira se o servidor usa a mesma versão do Tallyho.
said-error-message-out-of-range =
    Uma mensagem tem um valor fora do intervalo; confira se o servidor usa a mesma versão do Tallyho.
said-error-not-an-address = Não é possível entrar em { $address }; use o endereço do próprio servidor ou localhost.
said-error-code-without-directory =
    Um código precisa do endereço do diretório; pergunte ao anfitrião e escreva assim: { $example }.
said-error-no-home = Este usuário não tem uma pasta pessoal onde guardar as chaves do jogo.
said-error-file = Não foi possível usar { $path }: { $cause }. Corrija isso e tente de novo.
said-error-system = O sistema negou algo de que o piloto precisa: { $cause }.
said-error-local-network =
    Não foi possível procurar partidas na rede local ({ $cause }); entre por endereço ou convite.

said-mistyped-address = escreva no formato HOST ou HOST:PORTA, como example.org:7667 ou [::1]:7667
said-mistyped-directory = escreva no formato HOST ou HOST:PORTA, como example.org ou 192.0.2.1:7669
said-mistyped-port = a porta deve ser um número de 1 a 65535
said-mistyped-code = um código tem doze dígitos, como em 4821-0937-5512
said-mistyped-invitation = o convite está incompleto ou errado; copie a linha inteira de novo
said-mistyped-password = uma senha tem no máximo { $count } bytes

said-refusal-no-such-match =
    O diretório não conhece essa partida; verifique o código ou o convite e se a partida ainda está em andamento.
said-refusal-guessing = Vieram códigos errados demais do seu endereço; espere um minuto e tente de novo.
said-refusal-throttled = O diretório recebeu pedidos demais do seu endereço; espere um pouco e tente de novo.
said-refusal-busy = O diretório está sobrecarregado; tente mais tarde.
said-refusal-crowded-address =
    O diretório aceita no máximo { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    } por endereço; encerre outra antes.
said-refusal-full =
    O diretório atingiu o limite de { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }; tente mais tarde.
said-refusal-key-in-use =
    Um servidor mais recente com a mesma chave tomou o lugar deste no diretório; encerre-o ou dê a ele uma pasta de
    dados própria.
said-refusal-bad-signature = A assinatura do servidor está errada; confira se ele usa uma versão sem alterações.
said-refusal-blocked = O operador do diretório bloqueou este servidor ou o endereço dele; use outro diretório.
said-refusal-no-relay = O diretório não tem relay; peça ao anfitrião que abra uma porta ou use outro diretório.
said-refusal-no-relay-no-route =
    Não há rota direta até esta partida, e o diretório não tem relay; peça ao anfitrião que abra uma porta ou use outro
    diretório.
said-refusal-relay-full =
    O relay do diretório comporta { $count ->
        [one] { $count } piloto
       *[other] { $count } pilotos
    } e está lotado; tente mais tarde.
said-refusal-relay-full-no-route =
    Não há rota direta até esta partida, e o relay do diretório, que comporta { $count ->
        [one] { $count } piloto
       *[other] { $count } pilotos
    }, está lotado; tente mais tarde.
said-refusal-relay-crowded =
    O relay do diretório aceita no máximo { $count ->
        [one] { $count } piloto
       *[other] { $count } pilotos
    } por endereço; tente de novo quando alguém sair.
said-refusal-relay-crowded-no-route =
    Não há rota direta até esta partida, e o relay do diretório aceita no máximo { $count ->
        [one] { $count } piloto
       *[other] { $count } pilotos
    } por endereço; tente de novo quando alguém sair.

said-hosting-folder-in-use =
    outro servidor está usando a pasta de dados { $path }; encerre-o ou dê a este uma pasta própria com --data-dir
said-hosting-port-in-use = a porta { $protocol } { $port } está em uso; escolha outra com { $flag }
said-hosting-cannot-listen = não foi possível escutar em { $address }: { $cause }; escolha outro endereço com { $flag }
said-hosting-system = o sistema negou algo de que o servidor precisa: { $cause }
said-hosting-no-home = este usuário não tem uma pasta pessoal onde guardar dados; indique uma com --data-dir
said-hosting-disk-full = não foi possível usar { $path }: o disco está cheio; libere espaço nele
said-hosting-file = não foi possível usar { $path }: { $cause }; corrija isso ou indique outra pasta com --data-dir
said-hosting-file-without-remedy = não foi possível usar { $path }: { $cause }
said-hosting-no-web-files =
    os arquivos do jogo para navegador não estão em { $path }; scripts/web os gera, e --web-dir indica a pasta deles
said-hosting-no-web-at-directory = o diretório não fornece o jogo a navegadores

said-reach-calling = Chamando { $directory }…
said-reach-checking = Verificando de fora como chegar até você…
said-reach-direct = Acessível diretamente: sua porta está aberta.
said-reach-punching =
    Acessível por hole punching: seu roteador deixa os pilotos entrarem quando são apresentados. Os poucos que não
    conseguem usam o relay do diretório.
said-reach-punching-no-relay =
    Acessível por hole punching: seu roteador deixa os pilotos entrarem quando são apresentados. Alguns não conseguem,
    e este diretório não tem relay.
said-reach-none =
    Inacessível: os pilotos precisam de um relay para chegar até você, e este diretório não tem um. Use outro diretório.
said-reach-relay-only =
    Acessível só por relay, como você pediu, então seu endereço fica oculto. O relay transmite até { $number } kbit/s
    por piloto.
said-reach-relay =
    Acessível por relay: seu roteador não deixa ninguém entrar, então os dados fazem um desvio. O relay transmite até
    { $number } kbit/s por piloto.
said-reach-removed = { $phrase } O operador do diretório tirou a partida da lista.
said-reach-unknown-directory =
    Não foi possível encontrar o diretório { $host } ({ $cause }). Verifique o nome dele e sua conexão.
said-reach-silent-directory =
    O diretório { $directory } não responde. Verifique o endereço dele e sua conexão. Os pilotos que não usam o relay
    continuam voando.
said-reach-directory-version = O diretório é de outra versão. Atualize o Tallyho ou use outro diretório.

said-router-udp-port = a porta UDP { $number }
said-router-tcp-port = a porta TCP { $number }
said-router-both-ports = a porta UDP { $number_udp } e a porta TCP { $number_tcp }
said-router-no-network =
    Esta partida escuta em { $address }, para onde nenhum roteador consegue encaminhar. Conecte-se a uma rede com IPv4
    e crie uma partida em que outros possam entrar.
said-router-silent =
    Nenhum roteador respondeu. Nas configurações do seu roteador, ative o UPnP ou encaminhe { $phrase } para
    { $address }.
said-router-refused =
    Seu roteador se recusou a abrir a porta. Nas configurações dele, permita o UPnP para esta máquina ou encaminhe
    { $phrase } para { $address }.
said-router-port-taken =
    Seu roteador já encaminha { $phrase } para outra máquina. Remova essa regra nas configurações dele ou crie a partida
    em outra porta.
said-router-no-public-address =
    Seu roteador não tem endereço público. Verifique se ele está conectado; se estiver, peça ao provedor um endereço
    IPv4 público ou crie a partida por um diretório.
said-router-behind-another =
    Seu roteador está atrás de outro e não tem endereço público. No seu, encaminhe { $phrase } para { $address }; no
    externo, faça o mesmo para { $outer_address }. Se não puder, crie a partida por um diretório.
said-router-shared-address =
    Seu provedor divide um endereço público entre os clientes, e seu roteador só tem { $address }. Peça ao provedor um
    endereço IPv4 público ou crie a partida por um diretório.

said-replay-not-a-replay = { $file } não é um replay do Tallyho
said-replay-newer =
    { $file } usa a versão { $found } de “{ $part }”, e este jogo só lê até a versão { $known }; atualize o Tallyho
said-replay-unknown-object = { $file } tem um objeto, { $object }, que esta versão não conhece; atualize o Tallyho
said-replay-empty = { $file } termina antes de qualquer voo; copie-o de novo ou, se ainda estiver sendo gravado, aguarde
said-replay-damaged-start = { $file } está corrompido no início; copie-o de novo de onde foi gravado
said-replay-damaged = { $file } está corrompido após { $time }; copie-o de novo de onde foi gravado
said-replay-unreadable = { $file } não pode ser lido: { $cause }
said-replay-stopped-damaged = está corrompido após { $time }; copie-o de novo de onde foi gravado
said-replay-stopped-unreadable = não pode ser lido: { $cause }

said-no-graphics-driver =
    nenhum driver de vídeo foi encontrado (Vulkan, Metal ou DirectX 12); instale o driver da sua placa de vídeo. No
    Debian ou no Ubuntu, o pacote mesa-vulkan-drivers também funciona sem placa
said-no-window = não foi possível abrir uma janela: { $cause }

said-closed-members-only = Esta partida é só para membros; peça ao anfitrião para adicionar você.
said-closed-voted-out = Os outros pilotos votaram para remover você da partida.
said-with-time-and-reason = { $phrase } Tempo restante: { $time }. Motivo: { $reason }
said-with-time = { $phrase } Tempo restante: { $time }.
said-with-reason = { $phrase } Motivo: { $reason }
said-muted = Você está silenciado.
said-unmuted = Você não está mais silenciado.
said-commands = Comandos: /report NOME MOTIVO, /votekick NOME, /ready, /unready.
said-no-such-person = Ninguém aqui tem esse nome.
said-that-is-you = Esse é você.
said-report-limit = Você pode enviar uma denúncia por minuto.
said-report-sent = Sua denúncia foi enviada ao anfitrião.
said-report-notice = { $name } denunciou { $other }.
said-vote-other-open = Há outra votação em andamento.
said-vote-one-each = Cada endereço tem um voto, após um minuto de voo.
said-vote-count = { $count } de { $number } votos para remover um piloto. Para apoiar: /votekick { $name }
said-voted-out = { $name } foi removido por votação.
said-vote-refused = Você não pode iniciar essa votação. Use /report.
said-vote-too-few = Há poucos pilotos para uma votação. Use /report.
said-vote-limit = Você pode iniciar uma votação a cada cinco minutos.
said-teams-locked = As equipes estão fixas até o fim da série.
said-no-ready-check = Ninguém está esperando você ficar pronto.
said-series-blue = O azul vence a série por { $count } a { $number }.
said-series-orange = O laranja vence a série por { $count } a { $number }.
said-series-abandoned = As equipes não ficaram prontas a tempo, e a série foi cancelada.
said-series-score = A série está azul { $count }, laranja { $number }.
