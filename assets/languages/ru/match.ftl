### Translated by a language model from ../en/match.ftl.

briefing-begun = Миссия началась. Догоняйте остальных!
briefing-fly = Взлёт
briefing-hangar = Ангар
briefing-menu = Меню
briefing-you = Вы

chat-entry-to-team = Команде
chat-entry-to-all = Всем
chat-entry-tab-hint = Tab — сменить
chat-entry-enter-hint = Enter — послать
chat-entry-escape-hint = Esc — отмена
chat-entry-send = Послать
chat-entry-close = Закрыть

confirm-guests =
    { $count ->
        [one] С вами { $count } гость.
        [few] С вами { $count } гостя.
        [many] С вами { $count } гостей.
       *[other] С вами { $count } гостя.
    }
confirm-end-title = Завершить матч?
confirm-end-consequence = Матч идёт на вашем компьютере, поэтому закончится для всех.
confirm-end = Завершить матч
confirm-new-round-title = Начать новый раунд?
confirm-new-round-consequence = Все останутся, но счёт этого раунда пропадёт.
confirm-new-round = Начать

connection-joining = Вход в матч
connection-calling = Вызываем { $server }
connection-starting = Запуск
connection-getting-ready = Подготовка матча
connection-rejoining = Соединение разорвано. Подключаемся снова… Esc — меню
connection-silent = Сервер не отвечает…

pause-title-paused = Пауза
pause-title = Меню
pause-goes-on = Матч продолжается.
pause-goes-on-flying-level = Матч продолжается, вы летите по горизонту.
pause-resume = Продолжить
pause-briefing = Брифинг
pause-hangar = Ангар
pause-join-blue = Перейти к синим
pause-join-orange = Перейти к оранжевым
pause-pilots = Пилоты и счёт
pause-restart = Заново или выбрать другое
pause-change-match = Изменить матч
pause-invite = Пригласить друзей
pause-watch = Стать зрителем
pause-take-seat = Занять место
pause-use-directory = Брать список из этого каталога
pause-settings = Настройки
pause-leave-match = Покинуть матч
pause-leave-replay = Закрыть повтор
pause-quit = Выход

scoreboard-title = Пилоты и счёт
scoreboard-ping = ПИНГ
scoreboard-deaths = ПОТЕРИ
scoreboard-assists = ПОМОЩЬ
scoreboard-kills = СБИТО
scoreboard-points = ОЧКИ
scoreboard-bot = БОТ
scoreboard-landscape = { $world }, сид { $seed }
scoreboard-pilots = В матче: { $count }
scoreboard-pilots-and-spectators = В матче: { $count }, зрителей: { $spectators }
scoreboard-page-hint = стр. { $page } из { $pages }, листайте колесом
scoreboard-mute = Скрыть
scoreboard-unmute = Вернуть
scoreboard-kick = Выгнать

result-you-win = Вы победили
result-pilot-wins = Побеждает { $name }
result-your-team-wins = Ваша команда победила, { $higher }:{ $lower }
result-blue-wins = Синие победили, { $higher }:{ $lower }
result-orange-wins = Оранжевые победили, { $higher }:{ $lower }
result-draw = Ничья
result-defeat = Очки: { $points }, волна { $wave }
result-mission-failed = Миссия провалена
result-lesson-passed = Урок пройден
result-race-finished = Гонка пройдена
result-mission-complete = Миссия выполнена

result-pilots-vote = Пилоты выбирают следующий раунд. Старт через { $seconds }
result-choose = Выберите, что дальше, или первый вариант — через { $seconds }
result-vote = Голосуйте за следующий раунд. Старт через { $seconds }
result-chat = Чат
result-menu = Меню
result-high-score = Новый рекорд
result-high-score-rank = { $rank }-е место среди ваших рекордов
result-best-time = Ваше лучшее время
result-unlocked = Открыта { $reward }
result-votes =
    { $count ->
        [one] { $count } голос
        [few] { $count } голоса
        [many] { $count } голосов
       *[other] { $count } голоса
    }

debriefing-time = ВРЕМЯ
debriefing-crashes = АВАРИИ
debriefing-accuracy = ТОЧНОСТЬ
debriefing-kills = СБИТО
debriefing-lost = ПОТЕРИ

help-title = Клавиши
help-intro-flying =
    { $key } — скрыть. Мышь — прицел, колесо — тяга. Клавиши меняются в меню «Настройки», «Управление».
help-intro-watching =
    { $key } — скрыть. Обзор — мышью с зажатой кнопкой. Клавиши меняются в меню «Настройки», «Управление».

bindings-title = Клавиши и кнопки
bindings-column-key = КЛАВИША
bindings-column-second-key = ИЛИ
bindings-column-gamepad = ГЕЙМПАД
bindings-column-stick = ДЖОЙСТИК
bindings-choose = Выберите ячейку, чтобы назначить другую клавишу или кнопку.
bindings-waiting = Нажмите клавишу или кнопку. Delete очистит ячейку, Esc оставит как было.
bindings-press = Нажмите…
bindings-reset = Сбросить страницу
bindings-conflict = У { $key } два действия: «{ $first }» и «{ $second }».

action-group-flying = Полёт
action-group-combat = Бой
action-group-view = Обзор
action-group-game = Игра
action-group-watching = Просмотр
action-group-free-camera = Своб. камера

action-up = Вверх (прямой: ручка от себя)
action-down = Вниз (прямой: ручка на себя)
action-left = Влево
action-right = Вправо
action-rudder-left = Руль влево
action-rudder-right = Руль вправо
action-faster = Больше тяги
action-slower = Меньше тяги
action-boost = Форсаж
action-brake = Воздушный и колёсный тормоз
action-steering = Режим пилотажа
action-fire = Огонь
action-special = Особое оружие
action-next-target = След. цель (удерж.: атакующий)
action-attacker = Цель — атакующий меня
action-radio = Радио: приказы и фразы
action-mark = Отметить для команды
action-gear = Шасси
action-flaps = Закрылки
action-rise = Подъём (висение)
action-sink = Снижение (висение)
action-next-aircraft = Сменить следующий самолёт
action-padlock = Смотреть на цель
action-camera = Сменить камеру
action-look-back = Взгляд назад
action-look-around = Осмотреться
action-scoreboard = Счёт
action-hud = Скрыть HUD
action-figures = Статистика сети
action-wireframe = Каркас
action-glow = Свечение
action-shake = Тряска камеры
action-menu = Меню
action-help = Показать клавиши
action-chat = Общий чат
action-team-chat = Командный чат
action-time-of-day = Время суток (хост)
action-new-landscape = Новый ландшафт (хост)
action-freeze = Стоп-кадр
action-fullscreen = Полный экран
action-screenshot = Снимок экрана
action-quit = Выход
action-previous-pilot = Предыдущий пилот
action-next-pilot = Следующий пилот
action-director = Режиссёр
action-free-camera = Свободная камера
action-take-seat = Занять место
action-replay-pause = Повтор: пауза
action-replay-back = Повтор: назад на 5 с
action-replay-forward = Повтор: вперёд на 5 с
action-replay-slower = Повтор: медленнее
action-replay-faster = Повтор: быстрее
action-camera-ahead = Вперёд
action-camera-back = Назад
action-camera-left = Влево
action-camera-right = Вправо
action-camera-up = Вверх
action-camera-down = Вниз
action-camera-fast = Быстрее

touch-button-brake = Тормоз
touch-button-power-up = Тяга +
touch-button-power-down = Тяга −
touch-button-rise = Вверх
touch-button-sink = Вниз
touch-button-target = Цель
touch-button-swap = Смена
touch-button-view = Вид
touch-button-chat = Чат
touch-button-special = Особое
touch-button-radio = Радио
touch-button-mark = Метка

# These are in the genitive, because missions.ftl puts them after "с помощью".
control-name-thumb = левого большого пальца
control-name-stick = стика
control-name-mouse = мыши
control-name-throttle = рычага газа
control-name-throttle-keys = { $faster } и { $slower }

radio-menu-to-wingmen = Ведомым
radio-menu-to-team = Команде
radio-menu-to-all = Всем
radio-menu-attack = атакуй мою цель
radio-menu-cover = прикрой меня
radio-menu-form-up = в строй
radio-menu-at-will = на охоту
radio-menu-mark = отметить
radio-menu-help = Помогите!
radio-menu-follow = За мной
radio-menu-on-my-way = Уже лечу
radio-menu-tallyho = Tallyho!
radio-menu-good-shot = Метко!
radio-menu-thanks = Спасибо
radio-menu-good-game = Хорошая игра

unit-kilometres-per-hour = км/ч
unit-miles-per-hour = ми/ч
unit-knots = уз
unit-metres = м
unit-feet = фт
unit-kilometres = км
unit-miles = ми
unit-nautical-miles = м. ми

screenshot-saved = Сохранено: { $file }
screenshot-failed = не удалось записать { $file }: { $error }

scoreboard-more = Ещё…
person-reason = Причина
person-report = Пожаловаться хосту
person-vote = Голосовать за исключение
person-moderate = Права модератора
person-mute = Заглушить на 10 минут
person-ban = Заблокировать на день
person-move = В другую команду
person-about-report = К жалобе прилагаются недавний чат и время в повторе.
league-get-ready = Разминка: готовы { $ready } из { $pilots }. Подтвердите в меню ({ $key })
league-waiting = Разминка: готовы { $ready } из { $pilots }
league-paused = Матч приостановлен
league-delay = Зрители видят матч с задержкой { $seconds } с. Подождите
league-series = Серия из { $rounds }: синие { $blue }, оранжевые { $orange }
league-ready = Я готов
league-not-ready = Я не готов
league-start = Начать раунд
league-pause = Пауза для всех
league-resume = Продолжить для всех
