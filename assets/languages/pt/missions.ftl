### Translated by a language model from ../en/missions.ftl.

missions-place-finish = Chegada
missions-objective-1 = Passe pelos anéis
missions-place-home = Base
missions-objective-2 = Volte à base
missions-objective-3 = Pouse na base
missions-radio-1 = Alinhe-se a dois quilômetros da pista e desça devagar.
missions-briefing-1 = Voar baixo encurta o caminho, mas curva fechada custa velocidade. Use { $key_boost } nas retas.
missions-place-start = Largada
missions-debriefing-1 = O cronômetro parou.

mission-steering-title = Pilotagem
mission-steering-about = Vire, suba e mergulhe por uma fila de anéis.
mission-steering-briefing-1 =
    Boas-vindas ao Correio das Ilhas. Nós entregamos cartas e, ultimamente, levamos tiro por isso, então treinamos
    direito cada novo piloto.
mission-steering-briefing-2 =
    Pilote com { $key_steer }. O avião inclina e faz a curva sozinho. Passe pelo anel dourado, e o próximo se acende.
    Aqui, bater não custa nada.
mission-steering-place-airfield = Aeródromo
mission-steering-radio-1 = Pilote com { $key_steer } e passe pelo anel dourado.
mission-steering-radio-2 = Errou um? Afaste-se bem e depois volte. A seta aponta para ele.
mission-steering-radio-3 = Muito bem. Os anéis brancos são os próximos, então já fique de olho neles.
mission-steering-radio-4 = Vamos descer. Segure { $key_boost } para ganhar velocidade.
mission-steering-debriefing = Você já sabe apontar um avião. Agora vamos pôr armas nele.

mission-guns-title = Tiro e Deflexão
mission-guns-about = Atire em balões e, depois, em algo que se mexe.
mission-guns-briefing-1 = Atire com { $key_fire }. Rajadas curtas não esquentam as metralhadoras.
mission-guns-briefing-2 =
    As balas demoram a chegar e, quando chegam, um alvo em movimento já saiu dali. O losango dourado à frente do alvo
    mostra onde atirar: ponha a mira no losango, não no avião. Ele fica vermelho quando a pontaria está certa.
mission-guns-place-balloons = Balões
mission-guns-radio-1 = Ponha a mira num balão e segure { $key_fire }.
mission-guns-objective-1 = Atire nos balões
mission-guns-radio-2 = Suas metralhadoras alcançam 900 metros. Chegue mais perto e firme a mira.
mission-guns-radio-3 = Agora, dois drones. Mire no losango dourado à frente do alvo.
mission-guns-radio-4 = Chegando rápido demais? Segure { $key_brake }.
mission-guns-objective-2 = Derrube os drones
mission-guns-radio-5 = Fique atrás dele, a menos de 400 metros, com a mira no losango.
mission-guns-debriefing = Mire no losango e chegue perto. Combate aéreo é quase só isso.

mission-missiles-title = Mísseis e Flares
mission-missiles-about = Trave, dispare e despiste o que dispararem em você.
mission-missiles-briefing-1 =
    Mantenha o nariz perto do alvo, entre 250 e 1.500 metros de distância, até o anel ficar vermelho e o apito,
    contínuo. Então aperte { $key_missile }. Um míssil disparado de perto e por trás não dá tempo de reagir.
mission-missiles-briefing-2 =
    Quando um vier atrás de você, espere chegar perto e aperte { $key_flare }. Flare solto cedo é flare perdido. Nossos
    mísseis são de papelão, então ninguém se machuca.
mission-missiles-place-drone = Drone
mission-missiles-radio-1 = Mantenha o nariz no drone. Quando aparecer TRAVADO, aperte { $key_missile }.
mission-missiles-objective-1 = Derrube o drone com um míssil
mission-missiles-radio-2 = Fique mais de 250 metros atrás dele, espere o TRAVADO e aperte { $key_missile }.
mission-missiles-radio-3 = Sua vez de ser o alvo. Quando o alerta disser FLARE, aperte { $key_flare }.
mission-missiles-objective-2 = Despiste mísseis com flares
mission-missiles-radio-4 = O flare funciona a até 650 metros do míssil. Espere e só então aperte { $key_flare }.
mission-missiles-debriefing = Míssil, de perto. Flare, na última hora.

mission-energy-title = Energia
mission-energy-about = Troque velocidade por altura, e altura por velocidade.
mission-energy-briefing-1 =
    Velocidade e altura são a mesma moeda. Subir gasta velocidade, mergulhar a compra de volta, e uma curva fechada a
    queima à toa. Devagar demais, a asa estola.
mission-energy-briefing-2 =
    Segure { $key_boost } para ter alguns segundos de potência extra; ela recarrega quando você solta. Segure
    { $key_brake } para frear. As curvas mais fechadas saem na velocidade de cruzeiro.
mission-energy-place-the-top = Topo
mission-energy-radio-1 = Suba até o topo. Veja a velocidade cair e segure { $key_boost } antes que ela acabe.
mission-energy-objective-1 = Suba pelos anéis
mission-energy-radio-2 = Estolou? Baixe o nariz, ganhe velocidade e tente de novo com { $key_boost }.
mission-energy-radio-3 = Hora de sacar. Mergulhe e veja a velocidade voltar.
mission-energy-objective-2 = Mergulhe pelos anéis
mission-energy-radio-4 = Tudo à esquerda depois do próximo anel. Segure { $key_brake } para fechar a curva.
mission-energy-debriefing = Altura é velocidade na poupança. Chegue sempre com saldo.

mission-bombing-title = Bombas e Foguetes
mission-bombing-about = Destrua coisas no chão.
mission-bombing-briefing-1 =
    O anel no chão mostra onde uma bomba cairia agora. Voe nivelado a uns 150 metros, leve o anel até o alvo e aperte
    { $key_bomb }. Abaixo de 60 metros, a explosão pega você também.
mission-bombing-briefing-2 =
    Você também leva uma arma especial, escolhida no hangar. Hoje são foguetes: aponte e segure { $key_special }.
mission-bombing-place-old-tank = Tanque velho
mission-bombing-place-fuel-dump = Depósito
mission-bombing-radio-1 = Voe nivelado. Quando o anel no chão chegar ao tanque e ficar vermelho, aperte { $key_bomb }.
mission-bombing-objective-1 = Bombardeie o tanque
mission-bombing-radio-2 = Afaste-se um quilômetro e volte nivelado. Mandamos uma bomba nova a cada 25 segundos.
mission-bombing-radio-3 =
    Tem outro, depois do estreito. Os foguetes só alcançam 800 metros, então mergulhe de leve e espere.
mission-bombing-radio-4 = Quando surgir um pequeno anel branco, ponha a mira nele, segure { $key_special } e suba.
mission-bombing-objective-2 = Lance foguetes no depósito
mission-bombing-radio-5 = Afaste-se um quilômetro e mergulhe de novo. As metralhadoras também servem, só que demoram.
mission-bombing-debriefing = Os mecânicos gostariam de ter o galpão de volta.

mission-landing-title = Pouso
mission-landing-about = Desça numa pista com o avião inteiro.
mission-landing-briefing-1 = Pousar em qualquer aeródromo repara e rearma o avião. Siga os anéis até a pista.
mission-landing-briefing-2 =
    Baixe o trem de pouso com { $key_gear } e os flaps com { $key_flaps }. Reduza a potência com { $key_throttle },
    mantenha as asas niveladas e deixe o avião assentar. Depois, segure { $key_brake }.
mission-landing-place-runway = Pista
mission-landing-radio-1 = Baixe o trem com { $key_gear } e os flaps com { $key_flaps }.
mission-landing-objective-1 = Siga a rampa de planeio
mission-landing-objective-2 = Pouse e pare
mission-landing-radio-2 = Arremeta. Trem baixado, asas niveladas, e desça de leve até a pista.
mission-landing-radio-3 = Reduza para uns 250 km/h. Ajuste a potência com { $key_throttle }.
mission-landing-radio-4 = Mire na cabeceira. Nivele logo acima dela e depois segure { $key_brake }.
mission-landing-debriefing = Você ganhou seu brevê. O Correio tem um serviço para você.

mission-first-light-title = Alvorada
mission-first-light-about = Sua primeira rota pelo Correio das Ilhas. Alguém instalou um pedágio no céu.
mission-first-light-briefing-1 =
    O Correio das Ilhas sobrevoa estas águas há sessenta anos e nunca pagou pelo ar. Na semana passada, uma firma
    chamada Levy escreveu avisando que agora é dona do céu, com a conta em anexo.
mission-first-light-briefing-2 =
    Faça a rota da manhã com sua esquadrilha e veja o que andam construindo perto do farol. Marram, a chefe do Correio,
    está no rádio.
mission-first-light-place-village = Vila
mission-first-light-place-lighthouse = Farol
mission-first-light-place-toll-gate = Pedágio
mission-first-light-radio-1 = Bom dia, esquadrilha do Correio. Sigam os anéis, passando pela vila.
mission-first-light-radio-2 = Os outros são seus alas. Dê ordens a eles com { $key_orders }.
mission-first-light-objective-1 = Faça a rota da manhã
mission-first-light-radio-3 = A vila não recebe cartas há uma semana. Acham que nós andamos lendo tudo.
mission-first-light-radio-4 = Aeronave do Correio, você está usando o nosso céu. O primeiro minuto é grátis.
mission-first-light-radio-5 = Não ligue para ele. Com { $key_boost } você chega mais cedo.
mission-first-light-radio-6 = Lá está o farol. O faroleiro disse para olhar à esquerda.
mission-first-light-radio-7 = Balões, cada um com uma tabela de preços pendurada. Derrube todos.
mission-first-light-objective-2 = Derrube o pedágio
mission-first-light-radio-8 = Aeronave não licenciada, você danificou patrimônio da empresa. Não se mexa.
mission-first-light-radio-9 = Eles têm armas. Bom, você também.
mission-first-light-objective-3 = Rechace a Levy
mission-first-light-radio-10 = Vêm mais do leste, com mísseis. Fique com o dedo em { $key_flare }.
mission-first-light-radio-11 = Era só para distrair você. Ancoraram um dirigível ao norte, bem no meio da nossa rota.
mission-first-light-radio-12 = Ele tem um canhão antiaéreo. Aproxime-se em zigue-zague.
mission-first-light-objective-4 = Destrua o dirigível
mission-first-light-objective-5 = Derrube a escolta
mission-first-light-radio-13 =
    Aquele navio trouxe os balões e tem o porão cheio deles. Mergulhe sobre ele e segure { $key_special } junto com
    { $key_fire }.
mission-first-light-objective-6 = Afunde o navio dos balões
mission-first-light-radio-14 = O mar está cheio de malotes. Os nossos malotes! É a semana de cartas que sumiu.
mission-first-light-radio-15 =
    Os barcos vão recolher. Mostre o caminho, rente à água, e estoure os balões que se soltaram.
mission-first-light-objective-7 = Guie os barcos
mission-first-light-objective-8 = Estoure os balões soltos
mission-first-light-radio-16 = Volte para casa. Os últimos estão na sua cola, então não traga visita.
mission-first-light-objective-9 = Tire-os da sua cola
mission-first-light-debriefing = A Levy mandou uma segunda conta, referente a um dirigível. Marram mandou emoldurar.

mission-the-mail-title = O Correio Não Falha
mission-the-mail-about = Escolte dois cargueiros lentos sobre as montanhas.
mission-the-mail-briefing-1 =
    A Levy fechou os desfiladeiros, e as vilas da serra estão há um mês sem cartas nem remédios. Dois Bisons vão levar
    tudo. Eles não podem lutar e não vão dar meia-volta.
mission-the-mail-briefing-2 =
    Fique perto deles. Os caças da Levy vão ignorar você e atacar a carga, então atire no que estiver atrás de um Bison.
    Pelo menos um precisa chegar.
mission-the-mail-place-meeting = Encontro
mission-the-mail-place-the-pass = Desfiladeiro
mission-the-mail-place-high-village = Vila da serra
mission-the-mail-radio-1 = Os Bisons estão esperando ao sul. Vá até eles.
mission-the-mail-objective-1 = Encontre os cargueiros
mission-the-mail-radio-2 = Aí está você. A gente voa reto, devagar e de olhos fechados.
mission-the-mail-objective-2 = Escolte os cargueiros
mission-the-mail-failure-1 = Os dois cargueiros caíram, e as cartas com eles.
mission-the-mail-objective-3 = Não perca nenhum
mission-the-mail-radio-3 = Caças descendo do norte.
mission-the-mail-radio-4 = Wasps à frente! Eles têm mísseis!
mission-the-mail-radio-5 = Arremeter! Tem canhões na pista da vila. A Levy chegou antes.
mission-the-mail-radio-6 = Os Bisons vão circular, mas não por muito tempo. Vá na frente e limpe a pista.
mission-the-mail-objective-4 = Destrua os canhões na pista
mission-the-mail-failure-2 = Os cargueiros ficaram sem combustível antes de a pista ser liberada.
mission-the-mail-radio-7 = Estamos chegando. Venha nos buscar, por favor. Tem jatos por aqui.
mission-the-mail-objective-5 = Leve os cargueiros à pista
mission-the-mail-failure-3 = Os dois cargueiros caíram, já com a vila à vista.
mission-the-mail-debriefing =
    Onze malotes entregues. Num deles havia uma escala de voos da Levy, enviada a nós por alguém que assina com uma
    garça.

mission-milk-run-title = Voo de Rotina
mission-milk-run-about = Um comboio na névoa. Proteja o nosso e depois ache o deles.
mission-milk-run-briefing-1 =
    O combustível de todo o Correio vem pela estrada do vale em três caminhões, encobertos pela névoa. Só que ela também
    esconde a Levy: você só verá um atacante quando ele chegar perto ou atirar.
mission-milk-run-briefing-2 = Voe baixo, perto dos caminhões. Atire nos clarões dos disparos, e cuidado com os morros.
mission-milk-run-place-our-convoy = Nosso comboio
mission-milk-run-radio-1 = Em algum lugar aí embaixo há uma estrada. Desça seguindo o marcador.
mission-milk-run-objective-1 = Encontre a estrada
mission-milk-run-radio-2 = É você aí em cima? Não enxergamos nem o capô. Partindo.
mission-milk-run-objective-2 = Escolte o comboio
mission-milk-run-failure-1 = O combustível está queimando na estrada do vale.
mission-milk-run-objective-3 = Salve três veículos
mission-milk-run-radio-3 = Motores a leste. Não são os seus.
mission-milk-run-radio-4 = Dois grupos desta vez. Um para você, outro para os caminhões.
mission-milk-run-radio-5 = Lá vêm mais. Falta muito para essa vila?
mission-milk-run-radio-6 = Chegamos. Mas vimos marcas de pneu: eles tiveram a mesma ideia, na estrada nordeste.
mission-milk-run-radio-7 =
    E a névoa está se dissipando. Pegue-os em campo aberto. Perto dos lança-mísseis, fique abaixo de 50 metros.
mission-milk-run-objective-4 = Destrua o comboio da Levy
mission-milk-run-objective-5 = Silencie os lança-mísseis
mission-milk-run-radio-8 = Esse combustível será lançado na sua fatura.
mission-milk-run-objective-6 = Espante os cobradores
mission-milk-run-radio-9 = Venha ver seu combustível. Cuidado com os bancos de névoa.
mission-milk-run-debriefing =
    Temos nosso combustível, e o deles está em chamas. As cartas da Levy deixaram de ser educadas.

mission-heavy-weather-title = Tempo Fechado
mission-heavy-weather-about = Uma formação de bombardeiros ruma para o centro de triagem.
mission-heavy-weather-briefing-1 =
    A Levy decidiu fazer a reintegração de posse do nosso aeródromo, por cima. Bombardeiros vêm do leste em ondas,
    cercados de caças.
mission-heavy-weather-briefing-2 =
    Intercepte cada onda o mais longe que puder. Um Bison aguenta muito tiro, então leve o canhão ou foguetes e deixe os
    caças para seus alas. Podemos perder alguns prédios, mas não todos.
mission-heavy-weather-place-sorting-office = Centro de triagem
mission-heavy-weather-place-patrol-line = Linha de patrulha
mission-heavy-weather-radio-1 = Siga para a linha de patrulha, sempre abaixo das nuvens.
mission-heavy-weather-objective-1 = Vá à linha de patrulha
mission-heavy-weather-radio-2 = Primeira onda, bem a leste. Sem escolta. Acham que não temos armas.
mission-heavy-weather-objective-2 = Detenha os bombardeiros
mission-heavy-weather-objective-3 = Mantenha o centro de pé
mission-heavy-weather-failure-1 = O centro de triagem virou entulho.
mission-heavy-weather-radio-3 = Segunda onda, a nordeste, com caças.
mission-heavy-weather-radio-4 = E uma terceira, a sudeste. Estão atraindo você para bem longe.
mission-heavy-weather-radio-5 = Esquadrilha do Correio, olhem para trás. Os bombardeiros eram isca.
mission-heavy-weather-radio-6 = Quem falou isso? Não importa: atacantes a sudoeste, voando baixo! Volte já!
mission-heavy-weather-objective-4 = Barre o ataque rasante
mission-heavy-weather-radio-7 = Aí vem tudo o que sobrou deles, pelo sudeste.
mission-heavy-weather-objective-5 = Detenha a última onda
mission-heavy-weather-objective-6 = Não perca prédios
mission-heavy-weather-radio-8 = Se não podemos ficar com o prédio, ficaremos com os funcionários.
mission-heavy-weather-objective-7 = Espante os jatos
mission-heavy-weather-debriefing =
    O centro está de pé. Um piloto da escolta passou o ataque inteiro sem atirar: um Lance cinza, com uma garça pintada.

mission-under-the-rim-title = Abaixo da Borda
mission-under-the-rim-about = Uma ida pelo cânion, sob o radar, e uma volta ainda mais rápida.
mission-under-the-rim-briefing-1 =
    A escala era verdadeira: a Levy guia todos os ataques por um único radar, no coração dos cânions. Se voar alto, ele
    verá você muito antes de você o ver.
mission-under-the-rim-briefing-2 =
    Siga os anéis pelo fundo do cânion, abaixo de 170 metros. Se o alarme começar a subir, desça. Destrua o radar e saia
    por onde Marram mandar.
mission-under-the-rim-place-canyon-mouth = Boca do cânion
mission-under-the-rim-place-way-out = Saída
mission-under-the-rim-radio-1 = Lá para baixo. Nem um pio até chegar.
mission-under-the-rim-objective-1 = Siga o cânion
mission-under-the-rim-objective-2 = Fique abaixo de 170 m
mission-under-the-rim-failure-1 = O radar viu você, e a Levy fechou o cânion.
mission-under-the-rim-radio-2 = Suba e ataque. Os lança-mísseis são inúteis sem o radar deles.
mission-under-the-rim-objective-3 = Destrua os dois radares
mission-under-the-rim-objective-4 = Destrua a torre e o combustível
mission-under-the-rim-radio-3 = Agora a torre e o combustível, ou até sexta eles consertam tudo.
mission-under-the-rim-radio-4 =
    Caminhões fugindo com a antena reserva. Venha ao longo da estrada e pegue primeiro o blindado.
mission-under-the-rim-objective-5 = Pare os caminhões
mission-under-the-rim-radio-5 = Agradecemos a visita. Estávamos à sua espera desde terça.
mission-under-the-rim-radio-6 = É uma armadilha. Abra caminho a tiros.
mission-under-the-rim-objective-6 = Rompa a emboscada
mission-under-the-rim-radio-7 = Jatos atrás de você, e vêm mais. Saia pelo cânion leste, o mais rápido que ousar.
mission-under-the-rim-objective-7 = Fuja
mission-under-the-rim-failure-2 = A Levy fechou o cânion leste antes de você passar.
mission-under-the-rim-radio-8 = Os últimos estão no seu caminho. Esses soltam minas, então não fique no rastro deles.
mission-under-the-rim-objective-8 = Abra caminho até a base
mission-under-the-rim-debriefing =
    A Levy está cega daqui até o mar. Mas eles sabiam que você viria, e alguém vai levar a culpa.

mission-lamps-out-title = Luzes Apagadas
mission-lamps-out-about = Um ataque noturno ao aeródromo da Levy e um pouso no escuro.
mission-lamps-out-briefing-1 =
    Sem o radar, podemos retribuir a visita. Os bombardeiros da Levy ficam em três hangares no campo leste. Chegue rente
    à água, acabe com a antiaérea e depois bombardeie os hangares.
mission-lamps-out-briefing-2 =
    Os pilotos dos caças noturnos vão demorar a achar as botas. Depois, pouse na base: vamos iluminar a pista.
mission-lamps-out-place-levy-airfield = Base da Levy
mission-lamps-out-radio-1 = Siga os anéis. Confie mais neles do que nos seus olhos.
mission-lamps-out-objective-1 = Cruze o estreito
mission-lamps-out-radio-2 =
    Espere. Há um navio-patrulha atrás de você, e ele vai denunciar sua rota de volta. Deixe-o cego primeiro.
mission-lamps-out-objective-2 = Destrua o radar do navio
mission-lamps-out-radio-3 = Primeiro os canhões. Nunca voe reto na direção deles por muito tempo.
mission-lamps-out-objective-3 = Destrua a antiaérea
mission-lamps-out-objective-4 = Bombardeie os hangares
mission-lamps-out-objective-5 = Queime o combustível
mission-lamps-out-radio-4 = Agora os hangares. Anel no telhado, e aperte { $key_bomb }.
mission-lamps-out-radio-5 = Quem está fazendo esse barulho? Ponham os Owls no ar!
mission-lamps-out-radio-6 =
    Não volte ainda! Havia caças no ar esse tempo todo, esperando você mostrar onde a gente mora.
mission-lamps-out-radio-7 = Os mísseis deles ignoram flares. Fique atrás de um morro ou force o atirador a desviar.
mission-lamps-out-objective-6 = Derrube os caças noturnos
mission-lamps-out-radio-8 = E agora os que perderam a hora, vindo do leste.
mission-lamps-out-radio-9 = Luzes acesas. Trem com { $key_gear }, flaps com { $key_flaps }, e com calma.
mission-lamps-out-debriefing =
    Acabaram-se os bombardeiros. Na volta, o Lance cinza passou por você no escuro e balançou as asas.

mission-the-heron-title = O Heron
mission-the-heron-about = O melhor piloto da Levy propõe um duelo entre os picos.
mission-the-heron-briefing-1 =
    Chegou um cartão com uma garça, a marca do Heron: “Desconfiam de mim. Precisam me ver matar você, ou tentar. No pico
    mais alto, ao pôr do sol. Não vou errar de propósito.”
mission-the-heron-briefing-2 =
    O Heron nunca perdeu um combate e pilota um Lance com mais blindagem do que seria justo. Ele é mais rápido que você,
    mas faz curvas mais abertas. Leve a briga para as curvas.
mission-the-heron-place-the-high-peak = Pico mais alto
mission-the-heron-radio-1 = Não gosto disso. Mas queria saber quem anda escrevendo para nós.
mission-the-heron-objective-1 = Suba o vale
mission-the-heron-objective-2 = Suba até o pico
mission-the-heron-radio-2 = O Heron não luta com qualquer um. Passe por nós primeiro.
mission-the-heron-objective-3 = Vença os padrinhos do Heron
mission-the-heron-radio-3 = Aqueles eram os aprendizes.
mission-the-heron-radio-4 = Belo trabalho. Eles estão olhando, então me perdoe.
mission-the-heron-objective-4 = Derrube o Heron
mission-the-heron-radio-5 = Você voa como um carteiro. Use a montanha!
mission-the-heron-radio-6 =
    Ai. Eu tinha um Wasp escondido num monte de feno. Ele não tem armas, e eu gostaria de pedir demissão.
mission-the-heron-radio-7 = Pedido de demissão indeferido.
mission-the-heron-objective-5 = Leve o Heron à base
mission-the-heron-failure-1 = A Levy encerrou a conta do Heron.
mission-the-heron-radio-8 = Tem mais à frente. Esses fui eu que treinei, lamento dizer.
mission-the-heron-debriefing =
    O Heron nos trouxe uma chaleira, uma péssima opinião sobre nossos aviões e a posição da frota da Levy.

mission-toll-fleet-title = A Frota do Pedágio
mission-toll-fleet-about = Decole de um porta-aviões, afunde uma frota e ainda tenha um convés para voltar.
mission-toll-fleet-briefing-1 =
    A companhia de balsas nos emprestou um navio de teto plano. Dele, alcançamos a frota que leva a arrecadação da Levy:
    dois cargueiros e um destróier.
mission-toll-fleet-briefing-2 =
    Segure { $key_boost } para acionar a catapulta. Você leva torpedos: chegue abaixo de 90 metros, com mar aberto pela
    frente, mire no losango dourado diante do navio e aperte { $key_special } a uns 500 metros.
mission-toll-fleet-place-our-carrier = Porta-aviões
mission-toll-fleet-place-toll-fleet = Frota da Levy
mission-toll-fleet-radio-1 = Convés livre. Segure { $key_boost }, e cuidado com o vão.
mission-toll-fleet-objective-1 = Encontre a frota
mission-toll-fleet-radio-2 = O destróier tem mísseis. Abaixo de 50 metros, eles não veem você.
mission-toll-fleet-objective-2 = Afunde a frota
mission-toll-fleet-radio-3 = Bombas e balas também afundam navios. Torpedos só são mais rápidos.
mission-toll-fleet-radio-4 = Os caças deles acordaram.
mission-toll-fleet-radio-5 = Bombardeiros a nordeste, vindo para cá! Nosso seguro não cobre isso!
mission-toll-fleet-objective-3 = Detenha o contra-ataque
mission-toll-fleet-objective-4 = Proteja o porta-aviões
mission-toll-fleet-failure-1 = A balsa afundou, e você não tem onde pousar.
mission-toll-fleet-radio-6 =
    Aqueles navios iam leves demais para estar cheios. O dinheiro de verdade está escapando pelo sul.
mission-toll-fleet-objective-5 = Afunde o navio do tesouro
mission-toll-fleet-objective-6 = Afunde a escolta
mission-toll-fleet-radio-7 =
    Venha a bordo. Trem com { $key_gear }, flaps com { $key_flaps }, e siga os portais pela popa.
mission-toll-fleet-objective-7 = Pouse no porta-aviões
mission-toll-fleet-radio-8 = Por trás, sem potência máxima. Os cabos fazem o resto.
mission-toll-fleet-debriefing =
    Um ano de pedágios está no fundo do mar. Os pescadores nunca gostaram tanto de mergulhar.

mission-far-side-title = Lado Oculto
mission-far-side-about = A Levy guarda a contabilidade na Lua. Corra para destruí-la.
mission-far-side-briefing-1 =
    Toda dívida que a Levy cobra está registrada num só lugar, fora do alcance de qualquer tribunal: três estações
    repetidoras na Lua. O Heron sabe onde ficam as chaves dos Skiffs.
mission-far-side-briefing-2 =
    Quando a primeira estação cair, as outras começarão a enviar os registros para um lugar seguro. Não demore. Um Skiff
    pode pairar, mas, pairando, vira alvo fácil.
mission-far-side-place-first-relay = 1ª estação
mission-far-side-place-second-relay = 2ª estação
mission-far-side-place-third-relay = 3ª estação
mission-far-side-place-the-vault = Cofre
mission-far-side-place-the-ride-home = Carona de volta
mission-far-side-radio-1 = Vá por dentro das crateras. E tente não olhar a paisagem.
mission-far-side-objective-1 = Cruze as crateras
mission-far-side-objective-2 = Destrua a primeira estação
mission-far-side-objective-3 = Destrua as outras duas
mission-far-side-failure-1 = Os registros estão a salvo no lado oculto, e as dívidas também.
mission-far-side-radio-2 = O tempo começou a correr. Vá!
mission-far-side-radio-3 = Agora nada mais sai daqui. O cofre fica no campo de pouso, com dois canhões ao lado.
mission-far-side-objective-4 = Arrase o cofre
mission-far-side-radio-4 = Acharam que não tínhamos uma via em papel?
mission-far-side-radio-5 = Três mensageiros fugindo para o lado oculto e soltando minas. Nenhum pode escapar.
mission-far-side-objective-5 = Pegue os mensageiros
mission-far-side-failure-2 = Um mensageiro escapou com os registros.
mission-far-side-radio-6 = Bom trabalho. Só que parece que eles estão entre você e a carona de volta.
mission-far-side-objective-6 = Limpe o céu
mission-far-side-objective-7 = Chegue à carona de volta
mission-far-side-debriefing =
    Nas ilhas, ninguém deve mais nada a ninguém. Resta à Levy um único ativo, e ele está a caminho.

mission-the-assessor-title = O Fiscal
mission-the-assessor-about = Uma fortaleza voadora, desmontada peça por peça.
mission-the-assessor-briefing-1 =
    A sede da Levy tem asas. Chama-se Fiscal, é mais larga que a nossa vila e está rondando as ilhas, escolhendo o que
    arrasar primeiro.
mission-the-assessor-briefing-2 =
    Nada atravessa o casco enquanto algo nele funcionar. Destrua as armas, depois os motores, e então termine o serviço.
    Foguetes ou o canhão ajudam. O Heron voa com você.
mission-the-assessor-radio-1 = Este é o último aviso de cobrança.
mission-the-assessor-radio-2 = Primeiro os caças. Lento assim, ele não vai longe.
mission-the-assessor-objective-1 = Fure a escolta
mission-the-assessor-radio-3 =
    Quatro torretas, um radar e um lança-mísseis, tudo em cima. Mergulhe sobre eles e saia cedo do mergulho.
mission-the-assessor-objective-2 = Destrua as armas dele
mission-the-assessor-radio-4 = Ele está abrindo as portas. Aqueles são os diretores, e eles sabem voar.
mission-the-assessor-objective-3 = Demita a diretoria
mission-the-assessor-radio-5 = Agora os motores.
mission-the-assessor-objective-4 = Destrua os motores
mission-the-assessor-objective-5 = Derrube o Fiscal
mission-the-assessor-radio-6 = Ele está planando. Descarregue tudo no casco!
mission-the-assessor-radio-7 = Eu estava guardando este avião para a aposentadoria.
mission-the-assessor-objective-6 = Acerte as contas
mission-the-assessor-radio-8 =
    A vila inteira está no aeródromo. Venha pousar: trem com { $key_gear }, flaps com { $key_flaps }.
mission-the-assessor-debriefing =
    O céu voltou a ser de ninguém. Marram avisa que a segunda entrega está atrasada, se não for incômodo.

mission-archipelago-race-title = Volta das Ilhas
mission-archipelago-race-about = Por entre as ilhas, com as rodas na espuma.
mission-archipelago-race-briefing-1 =
    Por entre as ilhas, com as rodas na espuma. O cronômetro para no último anel e, se bater, você volta ao anel
    anterior. O avião esmaecido é o fantasma do seu melhor tempo.

mission-alpine-race-title = Volta da Montanha
mission-alpine-race-about = Ao longo do lago, por entre os picos e em volta da montanha.
mission-alpine-race-briefing-1 =
    Ao longo do lago, por entre os picos e em volta da montanha. O cronômetro para no último anel e, se bater, você
    volta ao anel anterior. O avião esmaecido é o fantasma do seu melhor tempo.

mission-canyon-race-title = A Fenda
mission-canyon-race-about = Cânion adentro, abaixo da borda.
mission-canyon-race-briefing-1 =
    Cânion adentro, abaixo da borda. O cronômetro para no último anel e, se bater, você volta ao anel anterior. O avião
    esmaecido é o fantasma do seu melhor tempo.

mission-moon-race-title = Pula-Cratera
mission-moon-race-about = De cratera em cratera, sob um céu negro.
mission-moon-race-briefing-1 =
    De cratera em cratera, sob um céu negro. O cronômetro para no último anel e, se bater, você volta ao anel anterior.
    O avião esmaecido é o fantasma do seu melhor tempo.

mission-fractal-race-title = Rasante na Baixada
mission-fractal-race-about = Contorne o pé da montanha e volte pelo litoral.
mission-fractal-race-briefing-1 =
    Contorne o pé da montanha e volte pelo litoral. O cronômetro para no último anel e, se bater, você volta ao anel
    anterior. O avião esmaecido é o fantasma do seu melhor tempo.
