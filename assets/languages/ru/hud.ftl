### Translated by a language model from ../en/hud.ftl.

hud-store-missiles = РАКЕТЫ
hud-store-flares = ЛОВУШКИ
hud-store-bombs = БОМБЫ
hud-store-rockets = НАР
hud-store-cannon = ПУШКА
hud-store-long-missiles = ДАЛЬНИЕ
hud-store-torpedoes = ТОРПЕДЫ
hud-store-mines = МИНЫ
hud-store-smoke = ДЫМ
hud-status-gear-down = ШАССИ
hud-status-flaps-down = ЗАКРЫЛКИ
hud-status-brake = ТОРМОЗ
hud-status-engine-hit = МОТОР ПОДБИТ
hud-status-left-wing-hit = ЛЕВ. КРЫЛО ПРОБИТО
hud-status-right-wing-hit = ПРАВ. КРЫЛО ПРОБИТО
hud-status-tail-hit = ХВОСТ ПРОБИТ
hud-warning-terrain = ТЯНИ ВВЕРХ
hud-warning-locked = ВАС БЕРУТ В ЗАХВАТ
hud-warning-stall = СВАЛИВАНИЕ: НОС ВНИЗ
hud-warning-outside-arena = ВОЗВРАТ В ЗОНУ БОЯ
hud-warning-arena-edge = КРАЙ ЗОНЫ БОЯ: РАЗВОРОТ
hud-warning-missile-hide = РАКЕТА: В УКРЫТИЕ
hud-warning-missile-turn = РАКЕТА: КРУТОЙ ВИРАЖ
hud-warning-missile-wait = РАКЕТА: ЖДИТЕ
hud-warning-missile-flare = РАКЕТА: { $key } — ЛОВУШКА

hud-landing-too-steep = Слишком круто для посадки
hud-landing-gentle = Снижение в норме
hud-landing-stop = Тормоз: держите { $key }
hud-landing-repair = Дождитесь ремонта на земле. { $key } — тормоз
hud-landing-ready-to-rise = Готово. Держите { $key } для подъёма
hud-landing-ready = Готово. Держите { $key } до полной тяги и поднимите нос

hud-deck-marker = Авианосец { $distance }
hud-deck-hover = Зависните над палубой и держите { $key }
hud-deck-lower-gear = Для посадки выпустите шасси и закрылки: { $gear_key } и { $flaps_key }
hud-deck-low = Низко: поднимитесь к рамкам
hud-deck-high = Высоко: снизьтесь к рамкам
hud-deck-left = Левее
hud-deck-right = Правее
hud-deck-too-fast = Уберите газ, иначе тросы вас не удержат
hud-deck-on-path = На глиссаде
hud-deck-repair = Дождитесь ремонта на палубе
hud-deck-sinking = Корабль тонет. Катапульта: держите { $key }
hud-deck-enemy = На палубе врага не помогут. Катапульта: держите { $key }
hud-deck-ready = Готово. Катапульта: держите { $key }

hud-gauge-health = КОРПУС
hud-gauge-boost = ФОРСАЖ
hud-gauge-power = ТЯГА
hud-gauge-power-dial = тяга { $percent }%
hud-compass-north = С
hud-compass-east = В
hud-compass-south = Ю
hud-compass-west = З

hud-radar-revealed = ВАС ВИДЯТ

hud-sight-torpedo = ТОРПЕДА
hud-sight-guns-hot = ПЕРЕГРЕВ
hud-sight-bomb = БОМБА: { $key }
hud-sight-hold-lock = ДЕРЖИТЕ НОС НА ЦЕЛИ
hud-sight-locked = ЗАХВАТ: { $keys }
hud-sight-either-key = { $keys } или { $key }
hud-marker-last-seen = был здесь
hud-marker-fight = К месту боя { $distance }
hud-marker-bot = { $name } (бот)
hud-marker-protected = под защитой
hud-marker-runway = ВПП

hud-zone-guarded = { $distance }, под охраной
hud-zone-taking = Захват: не покидайте зону
hud-zone-destroy-guns = Сначала подавите зенитки
hud-zone-held = Зона у вашей команды
hud-zone-contested = Враг в зоне: выбейте его

hud-objective-too-high = СНИЗЬТЕСЬ
hud-score-leader = ЛИДЕР
hud-score-second = ВТОРОЙ
hud-score-you = ВЫ
hud-score-best-rival = СОПЕРНИК
hud-score-kills = СБИТО
hud-score-points = ОЧКИ
hud-score-blue = СИНИЕ
hud-score-orange = ОРАНЖЕВЫЕ
hud-score-your-team = СВОИ
hud-score-theirs = ВРАГИ

hud-feed-joined = { $name } в игре
hud-feed-left = { $name } выходит
hud-feed-bailed-out = { $name } покидает самолёт
hud-feed-you-made-bail-out = Вы заставили { $name } прыгать
hud-feed-made-bail-out = { $killer } заставляет { $name } прыгать
hud-feed-shot-down = Вы сбили { $name }
hud-feed-combo = КОМБО ×{ $multiplier }
hud-feed-wave = ВОЛНА { $number }
hud-feed-stunt-by-other = { $name } выполняет трюк: { $landmark }
hud-feed-stunt-pursued = Трюк с врагом на хвосте: { $landmark }!
hud-feed-stunt = Трюк: { $landmark }
hud-feed-stunt-reward = Форсаж восполнен, все захваты сорваны
hud-feed-you-destroyed = Уничтожено: { $object }
hud-feed-destroyed = { $name } уничтожает { $object }
hud-feed-steering = Пилотаж: { $steering }
hud-feed-next-aircraft = Следующий самолёт: { $aircraft }

hud-kill-guns =
    { $you ->
        [victim] { $killer } сбивает вас
        [killer] Вы сбили { $victim }
       *[other] { $killer } сбивает { $victim }
    }
hud-kill-forced-down =
    { $you ->
        [victim] { $killer } вгоняет вас в землю
        [killer] Вы вогнали { $victim } в землю
       *[other] { $killer } вгоняет { $victim } в землю
    }
hud-kill-collision =
    { $you ->
        [victim] Вы столкнулись с { $killer }
        [killer] { $victim } врезается в вас
       *[other] { $victim } врезается в { $killer }
    }
hud-kill-missile =
    { $you ->
        [victim] { $killer } сбивает вас ракетой
        [killer] Вы сбили { $victim } ракетой
       *[other] { $killer } сбивает { $victim } ракетой
    }
hud-kill-bomb =
    { $you ->
        [victim] { $killer } накрывает вас бомбой
        [killer] Вы накрыли { $victim } бомбой
       *[other] { $killer } накрывает { $victim } бомбой
    }
hud-kill-rockets =
    { $you ->
        [victim] { $killer } сбивает вас залпом НАР
        [killer] Вы сбили { $victim } залпом НАР
       *[other] { $killer } сбивает { $victim } залпом НАР
    }
hud-kill-cannon =
    { $you ->
        [victim] { $killer } сбивает вас из пушки
        [killer] Вы сбили { $victim } из пушки
       *[other] { $killer } сбивает { $victim } из пушки
    }
hud-kill-long-missile =
    { $you ->
        [victim] { $killer } сбивает вас издалека
        [killer] Вы сбили { $victim } издалека
       *[other] { $killer } сбивает { $victim } издалека
    }
hud-kill-torpedo =
    { $you ->
        [victim] { $killer } торпедирует вас
        [killer] Вы торпедировали { $victim }
       *[other] { $killer } торпедирует { $victim }
    }
hud-kill-mine =
    { $you ->
        [victim] { $killer } подрывает вас миной
        [killer] Вы подорвали { $victim } миной
       *[other] { $killer } подрывает { $victim } миной
    }
hud-kill-blast =
    { $you ->
        [victim] { $killer } сбивает вас
        [killer] Вы сбили { $victim }
       *[other] { $killer } сбивает { $victim }
    }
hud-kill-rammed =
    { $you ->
        [victim] Вы врезались: { $object }
       *[other] { $victim } врезается: { $object }
    }
hud-kill-bailed-out =
    { $you ->
        [victim] Вы покинули самолёт
       *[other] { $victim } покидает самолёт
    }
hud-kill-went-down =
    { $you ->
        [victim] Вас сбили
       *[other] { $victim } падает
    }
hud-kill-water =
    { $you ->
        [victim] Вы упали в воду
       *[other] { $victim } падает в воду
    }
hud-kill-land =
    { $you ->
        [victim] Вы разбились
       *[other] { $victim } разбивается
    }
hud-kill-obstacle =
    { $you ->
        [victim] Вы врезались в преграду
       *[other] { $victim } врезается в преграду
    }

hud-kill-camera-title = ПОВТОР ГИБЕЛИ
hud-kill-camera-guns = Пулемёты
hud-kill-camera-collision = Столкновение
hud-kill-camera-forced-down = Вогнали в землю
hud-kill-camera-skip = { $key } — пропустить

hud-respawn-countdown = Новый вылет через { $seconds }
hud-respawn-no-spare = Запасных самолётов нет
hud-respawn-next-wave = Вылет со следующей волной
hud-respawn-stand-by = Ожидайте
hud-respawn-swap = { $key } — другой самолёт

hud-hint-click = Щёлкните, чтобы управлять мышью
hud-hint-steer-touch = Управляйте левым большим пальцем
hud-hint-boost-touch = Держите ФОРСАЖ для разгона
hud-hint-shoot-touch = Цельтесь в золотой ◇ и держите ОГОНЬ
hud-hint-flare-touch = ЛОВУШКА уводит ракету. Попробуйте
hud-hint-steer-stick = Управляйте стиком и летите к красным меткам
hud-hint-steer-mouse = Управляйте мышью или клавишами { $keys }
hud-hint-steer-keys = Управление: { $keys }
hud-hint-boost = Форсаж: держите { $key }
hud-hint-boost-and-power = Форсаж: держите { $boost_key }. Тяга: { $faster_key } и { $slower_key }
hud-hint-shoot = Сблизьтесь, наведите прицел на золотой ◇ и стреляйте: { $key }
hud-hint-flare = Ловушка уводит ракету. Попробуйте: { $flare_key }. { $help_key } — все клавиши

hud-chat-to-team = { $name } команде: { $text }
hud-chat-spectator = { $name } (зритель)
hud-radio-more = { $key }: ещё

hud-touch-more = ЕЩЁ

hud-spectator-play = Пуск
hud-spectator-pause = Пауза
hud-spectator-back = −5 с
hud-spectator-forward = +5 с
hud-spectator-slower = Медленнее
hud-spectator-faster = Быстрее
hud-spectator-previous-pilot = ◂ Пилот
hud-spectator-next-pilot = Пилот ▸
hud-spectator-director = Режиссёр
hud-spectator-free = Свободная
hud-spectator-view = Вид
hud-spectator-take-seat = Играть
hud-replay-error = Этот повтор { $problem }
hud-replay-cut-short = Здесь запись обрывается
hud-replay-end = Конец
hud-spectator-pilot-gone = { $name } не в воздухе или вне видимости
hud-spectator-nobody = В воздухе никого
hud-spectator-drag = Тяните для обзора
hud-spectator-move = { $keys } — движение
hud-spectator-rise = { $keys } — вверх и вниз
hud-spectator-hurry = { $key } — быстрее

hud-stats-route = маршрут
hud-stats-round-trip = задержка
hud-stats-loss = потери
hud-stats-traffic = приём, отдача
hud-stats-snapshots = обновления
hud-stats-late-inputs = поздний ввод
hud-stats-lead = опережение
hud-stats-corrections = свои поправки
hud-stats-others-error = ошибка чужих
hud-stats-frame = кадр, худший
hud-stats-preset = качество
hud-stats-milliseconds = { $time } мс
hud-stats-kilobits = { $rates } кбит/с
hud-stats-per-second = { $count } в секунду
hud-stats-count-up-to = { $count }, до { $metres } м
hud-stats-up-to = до { $metres } м
hud-stats-route-none = нет
hud-stats-route-local = локальный
hud-stats-route-direct = прямой
hud-stats-route-punched = обход NAT
hud-stats-route-relayed = ретранслятор
