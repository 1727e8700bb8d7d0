### Translated by a language model from ../en/menus.ftl.

title-tagline = Аркадные воздушные бои
title-join-this-match = Войти в матч
title-fly-now = В бой
title-fly-solo = Играть соло
title-host = Создать матч
title-join-or-watch = Играть или смотреть
title-join = Найти матч
title-campaign = Кампания
title-flight-school = Лётная школа
title-hangar = Ангар
title-replays = Повторы
title-logbook = Лётная книжка
title-settings = Настройки
title-quit = Выход
title-new-player = Впервые здесь? Научитесь летать за шесть уроков
title-version = версия { $version }

host-access-solo = Только я
host-access-private = Друзья
host-access-public = Все, через список
host-title-solo = Играть соло
host-title = Создать матч
host-access = Кто может войти
host-password = Пароль
host-no-password = Нет
host-fight = Бой
host-bots = Боты
host-bot-wingmen = Боты-ведомые
host-bot-skill = Уровень ботов
host-people-against-bots = Все люди против всех ботов
host-land-and-sky = Земля и небо
host-time-of-day = Время суток
host-weather = Погода
host-weapons = Оружие
host-weapons-standard = без особого
host-weapons-none = одни пулемёты
host-start = Начать
host-change-title = Изменить матч
host-at-once = Сразу
host-with-new-round = С нового раунда
host-fly-mission = Выбрать миссию
host-new-round = Начать новый раунд
host-world = Мир
host-seed = Сид
host-seed-hint = Число или слово
host-another-seed = Другой
host-ruggedness = Гористость

invite-title = Пригласить друзей
invite-scan = Наведите камеру телефона, чтобы играть на нём.
invite-done = Готово
invite-from-anywhere = Откуда угодно
invite-local = В вашей сети
invite-elsewhere = Извне
invite-link = Любой может открыть эту ссылку в браузере и играть:
invite-paste = Друзья, у которых есть игра, вставляют это в «Найти матч»:
invite-find-or-paste = Друзья, у которых есть игра, увидят вас в «Найти матч». Или могут вставить туда это:
invite-public = В списке каталога, для всех
invite-open-port = Открыть порт на роутере
invite-open-to-internet = Открыть для интернета
invite-asking-router = Запрос к роутеру…
invite-port-forwarded = Роутер пробрасывает порт.
invite-copy = В буфер
invite-copied = ✓ Готово
invite-no-clipboard = Нет буфера
invite-forwarding-note =
    Игра попросит роутер впускать пилотов извне. Тогда войти сможет любой, кто найдёт матч, если не задан пароль.
invite-forwarding-note-with-directory = Игра попросит роутер впускать пилотов, чтобы им не понадобился ретранслятор.
invite-code = Или вводят этот код, если их каталог — { $directory }:
invite-no-browsers = Из браузера войти нельзя. { $cause }.

join-title = Найти матч
join-hint = Приглашение, код или адрес
join-paste = Вставить
join-button = Войти
join-public-matches = Открытые матчи
join-watch = Войти зрителем
join-local = В вашей сети
join-looking = Поиск… Матч появится здесь, как только кто-то в вашей сети его создаст.
join-no-lan = Игра запущена с --no-lan, поэтому поиск не ведётся.
join-other-release = Другая версия Tallyho
join-locked = Пароль
join-saved = Избранные и недавние
join-none-saved = Здесь будут матчи, в которые вы входили. Отметьте матч звёздочкой, чтобы сохранить.
join-pilots = Пилоты: { $people } из { $seats }
join-ping = { $milliseconds } мс

join-this-server = Этот сервер
join-fly = В бой
join-another-server = Другой сервер
join-link-hint = Ссылка от хоста или код
join-go = ОК
join-code-needs-directory = Добавьте к коду его каталог, например 4821-0937-5512@example.org.
join-link-note = У каждого сервера своя страница, её и открывает ссылка.
join-not-a-link = Эта ссылка не для браузера. Попросите у хоста ту, что начинается с http.

public-title = Открытые матчи
public-no-directory = У вас ещё нет каталога. Выберите его ниже, и здесь появятся матчи.
public-asking = Запрос к каталогу…
public-none-listed = Сейчас матчей нет. Создайте свой, и другие найдут его здесь.
public-none-fits = Нет подходящих матчей.
public-quick-match = Быстрый матч
public-no-open-match = Нет доступных
public-filter-hint = Поиск по названию, режиму или миру
public-filter-hint-when-full = Показаны самые людные. Остальные — через поиск
public-gone = Уже не в списке
public-other-release = Другая версия
public-pilots = { $people } из { $seats }

directory-title = Каталог
directory-explanation =
    Каталог ведёт список открытых матчей и позволяет друзьям входить в ваш откуда угодно без настройки роутера.
    Запустить его может любой, так что спросите адрес у друзей или в клубе. Каталог и хосты из его списка узнают ваш
    адрес. Читать ваши игровые данные он не может.
directory-hint = Его адрес, например example.org
directory-offered = Это каталог из вашего последнего приглашения.
directory-use = Выбрать
directory-use-none = Без каталога

error-title-replay = Повтор не воспроизводится
error-title-password = Матч защищён паролем
error-title-key-changed = Ключ сервера изменился
error-title-unreachable = Нет ответа
error-title-no-route = Матч недоступен
error-title-lost = Соединение потеряно
error-title-closed = Матч окончен
error-title-refused = Вам нельзя войти в этот матч
error-title-other-release = Другая версия Tallyho
error-title-mistyped = Так подключиться нельзя
error-title-local = Не удалось начать матч
error-password-hint = Пароль
error-join = Войти
error-join-again = Войти снова
error-try-again = Повторить
error-trust-key = Доверять новому ключу
error-new-key = Его новый ключ: { $key }

replays-title = Повторы
replays-none = Пока пусто. Каждый раунд, где вы играете одни или как хост, записывается и появляется здесь.
replays-kept-in-browser = Браузер хранит десять последних. Скачайте повтор, чтобы он не пропал.
replays-open = Открыть файл повтора…
replays-save = Скачать
replays-kept-in-folder = Они хранятся в { $folder }
replays-cut-short = оборван, { $length }
replays-date =
    { $day } { $month ->
        [1] янв.
        [2] февр.
        [3] марта
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[other] дек.
    } { $year }, { $time }

hangar-title = Ангар
hangar-tab-aircraft = Самолёт
hangar-tab-weapon = Оружие
hangar-tab-paint = Окраска
hangar-chosen = ✓ Ваш выбор
hangar-fly-from-next-spawn = Выбрать со следующего вылета
hangar-fly = Выбрать этот
hangar-world-chooses = Свой для каждого мира
hangar-stores = { $stores }.
hangar-stores-and-hovers = { $stores }. Может зависать.
hangar-no-specials = Этот раунд идёт без особого оружия.
hangar-weapon-purpose = Для чего
hangar-weapon-counter = Защита
hangar-carries = { $aircraft } несёт { $count } шт.
hangar-carries-from-next-spawn = { $aircraft } несёт { $count } шт. Замена — со следующего вылета.
hangar-livery = Окраска
hangar-standard-livery = обычная
hangar-emblem = Эмблема
hangar-no-emblem = нет
hangar-insignia-note = Их видят другие пилоты. На игру они не влияют.
hangar-locked = Ещё не открыто
hangar-unlock = { $task }: { $reward }

logbook-title = Лётная книжка
logbook-high-scores = Рекорды
logbook-totals = Итоги
logbook-time-flown = Налёт
logbook-rounds-won = Побед в раундах
logbook-kills = Сбито
logbook-deaths = Потеряно машин
logbook-awards = Награды
logbook-campaign = Кампания
logbook-flight-school = Лётная школа
logbook-races = Гонки
logbook-unlocks = Окраски и эмблемы в ангаре
logbook-duration = { $hours } ч { $minutes } мин
logbook-wins = { $wins } из { $rounds }
logbook-error = Записи не ведутся: { $error }

unlock-livery = окраска «{ $paint }»
unlock-emblem = эмблема «{ $emblem }»
unlock-one-lesson = Пройти урок
unlock-six-lessons = Пройти шесть уроков
unlock-one-mission = Пройти миссию
unlock-three-missions = Пройти три миссии
unlock-lamps-out = Пройти «Затемнение»
unlock-the-heron = Пройти «Цаплю»
unlock-eight-missions = Пройти восемь миссий
unlock-ten-missions = Пройти десять миссий
unlock-ten-golds = Золото в десяти миссиях
unlock-five-races = Пройти пять гонок
unlock-race-gold = Золото в гонке
unlock-kills = Сбить 100 самолётов
unlock-wins = Выиграть 25 раундов

high-scores-title = Рекорды: { $mode }
high-scores-play = Играть: { $mode }
high-scores-none = Пока пусто. Отбивайте волну за волной, и здесь появятся десять ваших лучших результатов.
high-scores-pilot = Пилот
high-scores-points = Очки
high-scores-wave = Волна
high-scores-kills = Сбито
high-scores-world = Мир
high-scores-aircraft = Самолёт

mission-list-title = Миссии
mission-list-campaign = Кампания
mission-list-flight-school = Лётная школа
mission-list-races = Гонки
mission-list-own = Свои
mission-list-difficulty = Сложность
mission-list-with-friends = Друзья могут войти

loading-seed = сид { $seed }
session-unknown-pilot = кто-то
