### Translated by a language model from ../en/received.ftl.

said-mode-ffa = Каждый за себя
said-mode-ffa-about = Все против всех. Побеждает тот, кто собьёт больше.
said-mode-teams = Команды
said-mode-teams-about = Синие против оранжевых. Побеждают те, кто собьёт больше.
said-mode-survival = Выживание
said-mode-survival-about = Волны врагов. Уничтожьте сколько сможете, пока вас не сбили.
said-mode-bases = Базы
said-mode-bases-about = Бомбите и штурмуйте чужой аэродром и защищайте свой.
said-mode-free = Свободный полёт
said-mode-free-about = Ни врагов, ни границ. Исследуйте мир, садитесь и взлетайте.
said-mode-conquest = Захват
said-mode-conquest-about = Летайте в зоне, чтобы захватить её. Каждая зона приносит команде очки.
said-mode-mission = Миссия
said-mode-mission-about = Пройдите миссию вместе. Свободные места займут боты.

said-objective-first-to = ИГРА ДО { $count }
said-objective-destroy = РАЗРУШИТЬ { $count }
said-objective-get-ready = Готовьтесь
said-objective-wave = Волна { $number }
said-objective-spare-aircraft = Самолёты в запасе
said-caption-left = ОСТАЛОСЬ
said-caption-foes-left = ВРАГИ
said-caption-alarm = % ТРЕВОГИ

name-squadron-crimson-talons = Багровые когти
name-squadron-night-herons = Ночные цапли
name-squadron-iron-swifts = Железные стрижи
name-squadron-storm-petrels = Буревестники
name-squadron-ash-vipers = Пепельные гадюки
name-squadron-last-ravens = Последние вороны

said-award-best-shot = Снайпер
said-award-best-shot-figure = точность { $number }%
said-award-longest-streak = Лучшая серия
said-award-longest-streak-figure = сбито: { $count }
said-award-daredevil = Сорвиголова
said-award-daredevil-figure =
    { $count ->
        [one] { $count } трюк
        [few] { $count } трюка
        [many] { $count } трюков
       *[other] { $count } трюка
    }
said-award-wrecker = Штурмовик
said-award-wrecker-figure =
    { $count ->
        [one] { $count } цель
        [few] { $count } цели
        [many] { $count } целей
       *[other] { $count } цели
    }
said-award-longest-shot = Дальний выстрел
said-award-longest-shot-figure = { $number } м
said-award-best-wingman = Лучший ведомый
said-award-best-wingman-figure = помощь: { $count }
said-award-slippery = Неуловимый
said-award-slippery-figure = обмануто ракет: { $count }

name-order-attack-my-target = атакуй мою цель
name-order-cover-me = прикрой меня
name-order-form-up = в строй
name-order-at-will = на охоту
said-order-attacking = Атакую вашу цель.
said-order-covering = Прикрываю.
said-order-forming-up = Встаю в строй.
said-order-breaking-off = Отхожу. Удачной охоты.
said-order-not-flying = Отдавать приказы можно только в полёте.
said-order-no-wingman = Свободных ведомых нет.
said-order-no-target = У вас не выбрана цель.

name-speaker-control = Диспетчер
said-mission-checkpoint = Контрольная точка. Самолёт починен, боезапас пополнен.
said-mission-fuel-low = Топлива на одну минуту.
said-mission-no-aircraft = Самолётов не осталось.
said-mission-no-fuel = У звена кончилось топливо.
said-mission-failed = Провалена задача «{ $phrase }».
said-mission-for-silver = Для серебра уложитесь в { $time }.
said-mission-for-gold = Для золота уложитесь в { $time }.
said-mission-for-gold-one-attempt = Для золота уложитесь в { $time } с одной попытки.
said-mission-for-gold-bonuses = Для золота уложитесь в { $time } со всеми бонусами.
said-mission-for-gold-one-attempt-bonuses = Для золота уложитесь в { $time } с одной попытки и со всеми бонусами.

said-vote-checkpoint = С контрольной точки
said-vote-restart = Начать заново
said-vote-next = Далее: { $phrase }
said-vote-again = Пройти ещё раз

said-notice-closing = Сервер закроется после этого раунда.
said-notice-idle = Вы бездействовали и стали зрителем.
said-notice-no-room-to-watch = Мест для зрителей больше нет.
said-notice-no-seat = Все места заняты.
said-notice-about-to-close = Сервер скоро закроется.
said-notice-line-too-long =
    Не отправлено: в сообщении не больше { $count } { $count ->
        [one] символа
       *[other] символов
    }.
said-notice-too-many-lines =
    Не отправлено: можно послать { $count_lines } { $count_lines ->
        [one] сообщение
        [many] сообщений
       *[other] сообщения
    } подряд, затем одно в { $count_seconds } с.
said-notice-too-many-talking = Не отправлено: чат перегружен, повторите чуть позже.

name-world-archipelago = архипелаг
name-world-alpine = горы
name-world-canyon = каньон
name-world-moon = Луна
name-world-fractal = фрактал
name-time-dawn = рассвет
name-time-noon = полдень
name-time-sunset = закат
name-time-night = ночь
name-weather-clear = ясно
name-weather-cloudy = облачно
name-weather-overcast = пасмурно
name-weather-rain = дождь
name-weather-storm = гроза
name-weather-fog = туман

name-landmark-bridge = мост
name-landmark-trestle = виадук
name-landmark-dam = плотина
name-landmark-harbour = гавань
name-landmark-lighthouse = маяк
name-landmark-arch = арка
name-landmark-stacks = скалы
name-landmark-mast = мачта
name-landmark-turbines = ветряки
name-landmark-cableway = канатная дорога
name-landmark-hull = остов

name-side-blue = синие
name-side-orange = оранжевые
name-skill-adaptive = адаптивный
name-skill-rookie = новичок
name-skill-veteran = ветеран
name-skill-ace = ас
name-difficulty-easy = легко
name-difficulty-normal = средне
name-difficulty-hard = сложно
name-medal-bronze = бронза
name-medal-silver = серебро
name-medal-gold = золото

name-paint-trainer = учебная
name-paint-racer = гоночная
name-paint-desert = пустыня
name-paint-glacier = ледник
name-paint-midnight = полночь
name-paint-heron = цапля
name-emblem-chevron = шеврон
name-emblem-roundel = кокарда
name-emblem-diamond = ромб
name-emblem-bolt = молния
name-emblem-star = звезда
name-emblem-crown = корона

said-aircraft-kestrel = Винтовой истребитель-универсал с самым долгим форсажем
said-aircraft-wasp = Пилотажный биплан: самый вёрткий и самый хрупкий
said-aircraft-bison = Тяжёлый двухмоторник: неповоротлив, но живуч и бьёт больно
said-aircraft-lance = Реактивный: самый быстрый, широкий вираж, больше всех ракет
said-aircraft-skiff = Космолёт: зависает и садится на любую ровную площадку

name-rating-speed = Скорость
name-rating-turn = Вираж
name-rating-roll = Крен
name-rating-climb = Подъём
name-rating-boost = Форсаж
name-rating-guns = Огонь
name-rating-armour = Броня

name-weapon-missiles = ракеты
name-weapon-flares = ловушки
name-weapon-bombs = бомбы
name-weapon-rockets = НАР
name-weapon-cannon = пушка
name-weapon-long-missiles = дальние ракеты
name-weapon-torpedoes = торпеды
name-weapon-mines = мины
name-weapon-smoke = дым
name-weapons-all = любое

said-weapon-rocket-purpose = Залп неуправляемых ракет крушит наземные цели и хорош в лобовой.
said-weapon-rocket-counter = Они летят прямо, так что отверните.
said-weapon-cannon-shell-purpose = По одному медленному снаряду. Истребителю хватит двух попаданий.
said-weapon-cannon-shell-counter = Не летайте перед ней по прямой.
said-weapon-long-missile-purpose = Бьёт на 2,8 км и не замечает ловушек, пока вы держите нос на цели.
said-weapon-long-missile-counter = Скройтесь за рельефом, облаком или дымом либо заставьте стрелка отвернуть.
said-weapon-torpedo-purpose = Топит эсминец. Сбрасывайте в воду ниже 90 м, с упреждением.
said-weapon-torpedo-counter = Торпедоносец заходит низко и прямо — сбейте его.
said-weapon-mine-purpose = Висят за вами 16 с и взрываются рядом с любым врагом.
said-weapon-mine-counter = Они мигают красным. Не летите по следу того, кто их ставит.
said-weapon-smoke-purpose = Сквозь неё не видят ни прицел, ни ракета, ни стрелок, ни пилот.
said-weapon-smoke-counter = Облетите или стреляйте вслепую: пули проходят.

name-title-missile = Ракета
name-title-flare = Ловушка
name-title-bomb = Бомба
name-title-rocket = НАР
name-title-cannon-shell = Тяжёлая пушка
name-title-long-missile = Дальняя ракета
name-title-torpedo = Торпеда
name-title-mine = Воздушные мины
name-title-smoke = Дымовая завеса
name-title-shell = Огонь ПВО
name-title-repair = Ремонт
name-title-rearm = Боезапас
name-title-balloon = Аэростат
name-title-airship = Дирижабль
name-title-saucer = НЛО
name-title-hangar = Ангар
name-title-tower = Вышка
name-title-fuel-tank = Цистерна
name-title-flak-gun = Зенитка
name-title-freighter = Сухогруз
name-title-destroyer = Эсминец
name-title-carrier = Авианосец
name-title-locomotive = Локомотив
name-title-wagon = Вагон
name-title-lorry = Грузовик
name-title-armoured-car = Броневик
name-title-ships-bridge = Мостик
name-title-gun-turret = Турель
name-title-radar = Радар
name-title-missile-launcher = Пусковая установка
name-title-fortress = Крепость
name-title-engine = Мотор
said-pickup-repair = Починено
said-pickup-rearm = Заряжено

name-object-missile = ракета
name-object-flare = ловушка
name-object-bomb = бомба
name-object-shell = снаряд
name-object-repair = ремонт
name-object-rearm = боезапас
name-object-balloon = аэростат
name-object-airship = дирижабль
name-object-saucer = НЛО
name-object-hangar = ангар
name-object-tower = вышка
name-object-fuel-tank = цистерна
name-object-flak-gun = зенитка
name-object-freighter = сухогруз
name-object-destroyer = эсминец
name-object-carrier = авианосец
name-object-locomotive = локомотив
name-object-wagon = вагон
name-object-lorry = грузовик
name-object-armoured-car = броневик
name-object-ships-bridge = мостик
name-object-gun-turret = турель
name-object-radar = радар
name-object-missile-launcher = пусковая установка
name-object-rocket = НАР
name-object-cannon-shell = снаряд пушки
name-object-long-missile = дальняя ракета
name-object-torpedo = торпеда
name-object-mine = мина
name-object-fortress = крепость
name-object-engine = мотор
name-unit-train = поезд
name-unit-convoy = колонна
name-unit-radar-site = пост РЛС
name-unit-missile-site = позиция ЗРК

# The two missiles are subjects, in the nominative. The rest are objects, in the accusative.
name-a-missile = ракета
name-a-long-missile = дальняя ракета
name-a-hangar = ангар
name-a-tower = вышку
name-a-fuel-tank = цистерну
name-a-flak-gun = зенитку
name-a-freighter = сухогруз
name-a-destroyer = эсминец
name-a-carrier = авианосец
name-a-locomotive = локомотив
name-a-wagon = вагон
name-a-lorry = грузовик
name-a-armoured-car = броневик
name-a-ships-bridge = мостик
name-a-gun-turret = турель
name-a-radar = радар
name-a-missile-launcher = пусковую установку
name-a-fortress = крепость
name-a-engine = мотор

name-quality-low = низкое
name-quality-medium = среднее
name-quality-high = высокое

name-column-name = Имя
name-column-mode = Режим
name-column-world = Мир
name-column-people = Игроки
name-column-ping = Пинг
name-column-lock = Пароль

said-closed-left = Пилот вышел.
said-closed-other-version = У сервера другая версия протокола.
said-closed-shutting-down = Сервер завершает работу.
said-closed-full = В матче нет мест. Попробуйте позже.
said-closed-crowded-address = С вашего адреса вошло слишком много пилотов. Повторите, когда кто-нибудь выйдет.
said-closed-wrong-password = Пароль неверен или не указан.
said-closed-throttled = Слишком много попыток с вашего адреса; подождите минуту и повторите.
said-closed-no-hello = Приветствие от игры не пришло вовремя; проверьте соединение и повторите.
said-closed-malformed = Пришло непонятное сообщение; убедитесь, что у обеих сторон одна версия игры.
said-closed-flooding = Ваша программа отправила намного больше данных, чем нужно пилоту.
said-closed-not-reading = Ваша программа перестала принимать данные сервера.
said-closed-displaced = Ваш пилот вошёл из другого места.
said-closed-kicked = Хост исключил вас из матча.
said-closed-banned = Хост заблокировал вас или кого-то с вашего адреса.
said-closed-draining = Сервер скоро закроется и больше никого не впускает.
said-closed-no-room-to-watch = Мест для зрителей больше нет; попробуйте позже.
said-closed-idle = Вы слишком долго бездействовали, а мест для зрителей не было.
said-closed-blank-name = В вашем имени нет видимых символов; выберите другое.
said-closed-no-reason = Сервер разорвал соединение.

said-match-at = матч в каталоге { $directory }
said-error-unknown-host = Не удалось найти { $host }. Проверьте имя и соединение.
said-error-no-answer = Не отвечает { $phrase }; проверьте адрес, запущен ли сервер и открыт ли его UDP-порт.
said-error-no-answer-in-browser = Не отвечает { $phrase }. Проверьте соединение и убедитесь, что матч ещё идёт.
said-error-no-answer-from-match = Матч не отвечает. Проверьте соединение и убедитесь, что он ещё идёт.
said-error-no-answer-from-directory = Каталог не отвечает; проверьте его адрес и своё соединение.
said-error-directory-version = У каталога другая версия; обновите Tallyho или попросите об этом его владельца.
said-error-page-version =
    Версии этой страницы и её сервера различаются. Перезагрузите страницу. Если не поможет, хосту нужно обновить на
    сервере файлы для браузеров.
said-error-key-changed =
    { $server } предъявил не тот ключ, что ожидался. Возможно, хост переустановил игру, а возможно, кто-то выдаёт себя
    за этот сервер. Спросите хоста, прежде чем доверять новому ключу.
said-error-directory-key-changed =
    Каталог привёл к серверу не с тем ключом, что ожидался; попросите у хоста новое приглашение.
said-error-host-silent = Каталог знает этот матч, но хост не отвечает; возможно, матч только что закончился.
said-error-lost = Соединение потеряно. Проверьте сеть и войдите снова.
said-error-message-too-long =
    Сообщение размером { $count } { $count ->
        [one] байт
        [many] байт
       *[other] байта
    } превышает предел; убедитесь, что на сервере та же версия Tallyho.
said-error-message-unreadable = Не удалось прочитать сообщение; убедитесь, что на сервере та же версия Tallyho.
said-error-message-left-over = В сообщении есть лишние байты; убедитесь, что на сервере та же версия Tallyho.
said-error-message-out-of-range = В сообщении недопустимое значение; убедитесь, что на сервере та же версия Tallyho.
said-error-not-an-address = К адресу { $address } подключиться нельзя; укажите адрес самого сервера или localhost.
said-error-code-without-directory = К коду нужен адрес его каталога; узнайте его у хоста и запишите так: { $example }.
said-error-no-home = У этого пользователя нет домашней папки, где можно хранить ключи игры.
said-error-file = Нельзя использовать { $path }: { $cause }. Исправьте это и повторите.
said-error-system = Система отказала в том, что нужно для игры: { $cause }.
said-error-local-network = Поиск матчей в локальной сети невозможен ({ $cause }); войдите по адресу или приглашению.

said-mistyped-address = запишите как ХОСТ или ХОСТ:ПОРТ, например example.org:7667 или [::1]:7667
said-mistyped-directory = запишите как ХОСТ или ХОСТ:ПОРТ, например example.org или 192.0.2.1:7669
said-mistyped-port = порт должен быть числом от 1 до 65535
said-mistyped-code = в коде двенадцать цифр, например 4821-0937-5512
said-mistyped-invitation = приглашение неполное или с ошибкой; скопируйте всю строку ещё раз
said-mistyped-password =
    пароль должен быть не длиннее { $count } { $count ->
        [one] байта
       *[other] байт
    }

said-refusal-no-such-match = Каталог не знает такого матча; проверьте код или приглашение и убедитесь, что матч ещё идёт.
said-refusal-guessing = Слишком много неверных кодов с вашего адреса; подождите минуту и повторите.
said-refusal-throttled = Слишком много запросов к каталогу с вашего адреса; немного подождите и повторите.
said-refusal-busy = Каталог перегружен; попробуйте позже.
said-refusal-crowded-address =
    Каталог принимает не больше { $count } { $count ->
        [one] матча
       *[other] матчей
    } с одного адреса; сначала завершите другой.
said-refusal-full = В каталоге уже предельное число матчей ({ $count }); попробуйте позже.
said-refusal-key-in-use =
    Место этого сервера в каталоге занял другой с тем же ключом, запущенный позже; остановите его или выделите ему свою
    папку данных.
said-refusal-bad-signature = Подпись сервера неверна; убедитесь, что на нём работает неизменённая версия игры.
said-refusal-blocked = Владелец каталога заблокировал этот сервер или его адрес; выберите другой каталог.
said-refusal-no-relay = У каталога нет ретранслятора; попросите хоста открыть порт или выбрать другой каталог.
said-refusal-no-relay-no-route =
    Прямого пути к матчу нет, а у каталога нет ретранслятора; попросите хоста открыть порт или выбрать другой каталог.
said-refusal-relay-full = На ретрансляторе каталога заняты все места ({ $count }); попробуйте позже.
said-refusal-relay-full-no-route =
    Прямого пути к матчу нет, а на ретрансляторе каталога заняты все места ({ $count }); попробуйте позже.
said-refusal-relay-crowded =
    Ретранслятор каталога обслуживает не больше { $count } { $count ->
        [one] пилота
       *[other] пилотов
    } с одного адреса; повторите, когда кто-нибудь выйдет.
said-refusal-relay-crowded-no-route =
    Прямого пути к матчу нет, а ретранслятор каталога обслуживает не больше { $count } { $count ->
        [one] пилота
       *[other] пилотов
    } с одного адреса; повторите, когда кто-нибудь выйдет.

said-hosting-folder-in-use =
    папка данных { $path } занята другим сервером; остановите его или задайте этому свою через --data-dir
said-hosting-port-in-use = { $protocol }-порт { $port } занят; выберите другой через { $flag }
said-hosting-cannot-listen = не удаётся принимать соединения на { $address }: { $cause }; выберите другой адрес через { $flag }
said-hosting-system = система отказала в том, что нужно серверу: { $cause }
said-hosting-no-home = у этого пользователя нет домашней папки для данных; укажите папку через --data-dir
said-hosting-disk-full = нельзя использовать { $path }: диск заполнен; освободите на нём место
said-hosting-file = нельзя использовать { $path }: { $cause }; исправьте это или укажите другую папку через --data-dir
said-hosting-file-without-remedy = нельзя использовать { $path }: { $cause }
said-hosting-no-web-files =
    в { $path } нет файлов игры для браузеров; их создаёт scripts/web, а папку с ними задаёт --web-dir
said-hosting-no-web-at-directory = каталог не раздаёт игру браузерам

said-reach-calling = Вызываем { $directory }…
said-reach-checking = Проверяем снаружи, как к вам подключиться…
said-reach-direct = Доступ напрямую: ваш порт открыт.
said-reach-punching =
    Доступ через обход NAT: роутер впускает пилотов, которых направил каталог. Тех немногих, у кого не выйдет, каталог
    подключит через ретранслятор.
said-reach-punching-no-relay =
    Доступ через обход NAT: роутер впускает пилотов, которых направил каталог. У некоторых это не выйдет, а
    ретранслятора у этого каталога нет.
said-reach-none = Доступа нет: пилотам нужен ретранслятор, а у этого каталога его нет. Выберите другой каталог.
said-reach-relay-only =
    Доступ только через ретранслятор, как вы и просили, так что ваш адрес скрыт. Он передаёт до { $number } кбит/с на
    пилота.
said-reach-relay =
    Доступ через ретранслятор: роутер никого не впускает, и данные идут в обход. Ретранслятор передаёт до
    { $number } кбит/с на пилота.
said-reach-removed = { $phrase } Владелец каталога убрал матч из списка.
said-reach-unknown-directory = Не удалось найти каталог { $host } ({ $cause }). Проверьте его имя и своё соединение.
said-reach-silent-directory =
    Каталог { $directory } не отвечает. Проверьте его адрес и своё соединение. Пилоты, подключённые без ретранслятора,
    продолжают полёт.
said-reach-directory-version = У каталога другая версия. Обновите Tallyho или выберите другой каталог.

said-router-udp-port = UDP-порт { $number }
said-router-tcp-port = TCP-порт { $number }
said-router-both-ports = UDP-порт { $number_udp } и TCP-порт { $number_tcp }
said-router-no-network =
    Матч принимает соединения на { $address }, куда роутер не может пробросить порт. Подключитесь к сети с IPv4 и
    создайте матч, в который могут войти другие.
said-router-silent = Роутер не ответил. В его настройках включите UPnP или пробросьте { $phrase } на { $address }.
said-router-refused =
    Роутер отказался открыть порт. В его настройках разрешите UPnP для этого компьютера или пробросьте { $phrase } на
    { $address }.
said-router-port-taken =
    Роутер уже пробрасывает { $phrase } на другой компьютер. Удалите это правило в его настройках или создайте матч на
    другом порту.
said-router-no-public-address =
    У роутера нет публичного адреса. Проверьте, подключён ли он к интернету; если да, попросите у провайдера публичный
    адрес IPv4 или создайте матч через каталог.
said-router-behind-another =
    Ваш роутер стоит за другим и не имеет публичного адреса. На своём пробросьте { $phrase } на { $address }, а на
    внешнем — на { $outer_address }. Если это невозможно, создайте матч через каталог.
said-router-shared-address =
    Провайдер делит один публичный адрес между абонентами, и у вашего роутера есть только { $address }. Попросите у
    провайдера публичный адрес IPv4 или создайте матч через каталог.

said-replay-not-a-replay = { $file } — не повтор Tallyho
said-replay-newer =
    в файле { $file } версия { $part } — { $found }, а эта игра читает версии только до { $known }; обновите Tallyho
said-replay-unknown-object = в файле { $file } есть объект { $object }, неизвестный этой версии; обновите Tallyho
said-replay-empty = { $file } обрывается до начала полёта; скопируйте его снова или подождите, если запись ещё идёт
said-replay-damaged-start = { $file } повреждён в самом начале; скопируйте его снова оттуда, где он был записан
said-replay-damaged = { $file } повреждён после { $time }; скопируйте его снова оттуда, где он был записан
said-replay-unreadable = { $file } не читается: { $cause }
said-replay-stopped-damaged = повреждён после { $time }; скопируйте его снова оттуда, где он был записан
said-replay-stopped-unreadable = не читается: { $cause }

said-no-graphics-driver =
    не найден графический драйвер (Vulkan, Metal или DirectX 12); установите драйвер видеокарты. В Debian и Ubuntu
    подойдёт и пакет mesa-vulkan-drivers, он работает даже без видеокарты
said-no-window = не удалось открыть окно: { $cause }

said-closed-members-only = Этот матч только для участников; попросите хоста добавить вас.
said-closed-voted-out = Другие пилоты проголосовали за ваше исключение.
said-with-time-and-reason = { $phrase } Осталось: { $time }. Причина: { $reason }
said-with-time = { $phrase } Осталось: { $time }.
said-with-reason = { $phrase } Причина: { $reason }
said-muted = Вам закрыт чат.
said-unmuted = Чат снова доступен.
said-commands = Команды: /report ИМЯ ПРИЧИНА, /votekick ИМЯ, /ready, /unready.
said-no-such-person = Здесь нет никого с таким именем.
said-that-is-you = Это вы.
said-report-limit = Можно отправить одну жалобу в минуту.
said-report-sent = Жалоба отправлена хосту.
said-report-notice = Жалоба от { $name }: { $other }.
said-vote-other-open = Уже идёт другое голосование.
said-vote-one-each = У каждого адреса один голос, после минуты полёта.
said-vote-count = Голосов за исключение: { $count } из { $number }. Чтобы поддержать: /votekick { $name }
said-voted-out = Исключён голосованием: { $name }.
said-vote-refused = Это голосование невозможно. Используйте /report.
said-vote-too-few = Для голосования слишком мало пилотов. Используйте /report.
said-vote-limit = Голосование можно начинать раз в пять минут.
said-teams-locked = Составы закреплены до конца серии.
said-no-ready-check = Сейчас готовность не нужна.
said-series-blue = Синие выигрывают серию: { $count }–{ $number }.
said-series-orange = Оранжевые выигрывают серию: { $count }–{ $number }.
said-series-abandoned = Команды не приготовились вовремя, и серия отменена.
said-series-score = Счёт в серии: синие { $count }, оранжевые { $number }.
