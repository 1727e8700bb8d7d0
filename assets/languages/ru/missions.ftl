### Translated by a language model from ../en/missions.ftl.

missions-place-finish = Финиш
missions-objective-1 = Пролететь через кольца
missions-place-home = База
missions-objective-2 = Вернуться на базу
missions-objective-3 = Сесть на базе
missions-radio-1 = Выйдите в створ за два километра и снижайтесь плавно.
missions-briefing-1 = Понизу короче, но крутой вираж съедает скорость. Жмите { $key_boost } на прямых.
missions-place-start = Старт
missions-debriefing-1 = Секундомер остановлен.

mission-steering-title = Пилотаж
mission-steering-about = Виражи, набор высоты и пикирование по цепочке колец.
mission-steering-briefing-1 =
    Добро пожаловать в Островную почту. Мы возим письма, а с недавних пор в нас за это стреляют, так что каждого новичка
    мы учим как следует.
mission-steering-briefing-2 =
    Управляйте с помощью { $key_steer }. Самолёт сам кренится и входит в вираж. Пролетите через золотое кольцо, и
    загорится следующее. Разбиться здесь не страшно.
mission-steering-place-airfield = Аэродром
mission-steering-radio-1 = Управляйте с помощью { $key_steer } и пролетите через золотое кольцо.
mission-steering-radio-2 = Промахнулись? Отлетите подальше и развернитесь. Стрелка укажет на кольцо.
mission-steering-radio-3 = Хорошо. Белые кольца — следующие, высматривайте их заранее.
mission-steering-radio-4 = Теперь вниз. Держите { $key_boost }, чтобы разогнаться.
mission-steering-debriefing = Направить самолёт куда надо вы умеете. Теперь поставим на него пулемёты.

mission-guns-title = Огонь и упреждение
mission-guns-about = Сбейте аэростаты, а потом то, что движется.
mission-guns-briefing-1 = Огонь — { $key_fire }. Бейте короткими очередями, и пулемёты не перегреются.
mission-guns-briefing-2 =
    Пока пули летят, цель успевает уйти. Золотой ромб перед ней показывает, куда стрелять: наводите прицел на ромб, а не
    на самолёт. При точной наводке он краснеет.
mission-guns-place-balloons = Аэростаты
mission-guns-radio-1 = Наведите прицел на аэростат и держите { $key_fire }.
mission-guns-objective-1 = Сбить аэростаты
mission-guns-radio-2 = Пулемёты бьют на 900 метров. Подойдите ближе и держите прицел ровно.
mission-guns-radio-3 = Теперь два дрона. Цельтесь в золотой ромб перед целью.
mission-guns-radio-4 = Слишком быстро сближаетесь? Держите { $key_brake }.
mission-guns-objective-2 = Сбить дроны
mission-guns-radio-5 = Зайдите в хвост ближе 400 метров, прицел — на ромб.
mission-guns-debriefing = Прицел на ромб и подойти поближе. Вот почти и весь воздушный бой.

mission-missiles-title = Ракеты и ловушки
mission-missiles-about = Захват, пуск и как обмануть ракету, пущенную в вас.
mission-missiles-briefing-1 =
    Держите цель перед носом на дистанции от 250 до 1500 метров, пока её кольцо не покраснеет, а сигнал не станет
    непрерывным. Тогда жмите { $key_missile }. На пуск вблизи и с хвоста враг не успеет ответить.
mission-missiles-briefing-2 =
    Когда ракета летит в вас, подпустите её поближе и жмите { $key_flare }. Ранняя ловушка пропадёт зря. Ракеты у нас
    картонные, так что вам ничто не грозит.
mission-missiles-place-drone = Дрон
mission-missiles-radio-1 = Держите дрон перед носом. Увидите ЗАХВАТ — жмите { $key_missile }.
mission-missiles-objective-1 = Сбить дрон ракетой
mission-missiles-radio-2 = Держитесь позади дальше 250 метров, ждите надписи ЗАХВАТ и жмите { $key_missile }.
mission-missiles-radio-3 = Теперь мишень — вы. Увидите в предупреждении ЛОВУШКА — жмите { $key_flare }.
mission-missiles-objective-2 = Увести ракеты ловушками
mission-missiles-radio-4 = Ловушка действует, когда до ракеты меньше 650 метров. Подождите, потом { $key_flare }.
mission-missiles-debriefing = Пуск — поближе, ловушку — попозже.

mission-energy-title = Энергия
mission-energy-about = Меняйте скорость на высоту, а высоту на скорость.
mission-energy-briefing-1 =
    Скорость и высота — одна валюта. Набор высоты тратит скорость, пикирование её возвращает, а крутой вираж сжигает
    впустую. Слишком медленно — и самолёт свалится.
mission-energy-briefing-2 =
    Держите { $key_boost }, чтобы на несколько секунд включить форсаж; отпустите — и он восполнится. Чтобы замедлиться,
    держите { $key_brake }. Самый крутой вираж — на крейсерской скорости.
mission-energy-place-the-top = Вершина
mission-energy-radio-1 = На самый верх. Следите, как падает скорость, и зажмите { $key_boost }, пока она есть.
mission-energy-objective-1 = Подняться по кольцам
mission-energy-radio-2 = Свалились? Опустите нос, наберите скорость и попробуйте снова с { $key_boost }.
mission-energy-radio-3 = Пора обналичить. Пикируйте и смотрите, как возвращается скорость.
mission-energy-objective-2 = Спикировать по кольцам
mission-energy-radio-4 = За следующим кольцом резко влево. Держите { $key_brake }, и вираж станет круче.
mission-energy-debriefing = Высота — это скорость на счету. Прилетайте с запасом.

mission-bombing-title = Бомбы и НАР
mission-bombing-about = Разнесите что-нибудь на земле.
mission-bombing-briefing-1 =
    Кольцо на земле показывает, куда сейчас упадёт бомба. Летите ровно на высоте около 150 метров, подведите кольцо к
    цели и жмите { $key_bomb }. Ниже 60 метров взрыв заденет и вас.
mission-bombing-briefing-2 =
    Ещё у вас есть одно особое оружие, его выбирают в ангаре. Сегодня это НАР, неуправляемые ракеты: наведите и держите
    { $key_special }.
mission-bombing-place-old-tank = Цистерна
mission-bombing-place-fuel-dump = Склад ГСМ
mission-bombing-radio-1 = Летите ровно. Когда кольцо на земле дойдёт до цистерны и покраснеет, жмите { $key_bomb }.
mission-bombing-objective-1 = Разбомбить цистерну
mission-bombing-radio-2 = Отойдите на километр и зайдите снова, ровно. Новую бомбу шлём каждые 25 секунд.
mission-bombing-radio-3 = Ещё цель, за проливом. НАР бьют лишь на 800 метров, так что пикируйте полого и ждите.
mission-bombing-radio-4 = Появится белое колечко — наведите на него прицел, держите { $key_special } и уходите вверх.
mission-bombing-objective-2 = Накрыть склад залпом НАР
mission-bombing-radio-5 = Отойдите на километр и пикируйте снова. Пулемёты тоже справятся, только не сразу.
mission-bombing-debriefing = Техники просят вернуть им сарай.

mission-landing-title = Посадка
mission-landing-about = Сядьте на полосу, желательно целиком.
mission-landing-briefing-1 = На любом аэродроме вас починят и пополнят боезапас. Снижайтесь к полосе по кольцам.
mission-landing-briefing-2 =
    Выпустите шасси ({ $key_gear }) и закрылки ({ $key_flaps }). Убавьте тягу с помощью { $key_throttle }, не допускайте
    крена и дайте самолёту сесть. Затем держите { $key_brake }.
mission-landing-place-runway = ВПП
mission-landing-radio-1 = Выпустите шасси: { $key_gear }. Закрылки: { $key_flaps }.
mission-landing-objective-1 = Пройти по глиссаде
mission-landing-objective-2 = Сесть и остановиться
mission-landing-radio-2 = На второй круг. Шасси выпущено, крена нет, и плавно снижаемся на полосу.
mission-landing-radio-3 = Сбавьте примерно до 250 км/ч. Тяга задаётся с помощью { $key_throttle }.
mission-landing-radio-4 = Цельтесь в ближний торец. Выровняйтесь над самой полосой, потом { $key_brake }.
mission-landing-debriefing = Теперь вы пилот. У Почты есть для вас работа.

mission-first-light-title = На рассвете
mission-first-light-about = Ваш первый рейс для Островной почты. Кто-то поставил в небе платную заставу.
mission-first-light-briefing-1 =
    Островная почта летает над этими водами шестьдесят лет и ни разу не платила за воздух. На прошлой неделе фирма Levy
    написала нам, что небо теперь принадлежит ей, и приложила счёт.
mission-first-light-briefing-2 =
    Пройдите со звеном утренний маршрут и посмотрите, что они там строят у маяка. На связи Marram, начальница почты.
mission-first-light-place-village = Деревня
mission-first-light-place-lighthouse = Маяк
mission-first-light-place-toll-gate = Застава
mission-first-light-radio-1 = Доброе утро, почтовое звено. Идите по кольцам мимо деревни.
mission-first-light-radio-2 = Остальные — ваши ведомые. Приказы им — через { $key_orders }.
mission-first-light-objective-1 = Пройти утренний маршрут
mission-first-light-radio-3 = Деревня неделю без писем. Там думают, что мы их читаем.
mission-first-light-radio-4 = Почтовый борт, вы пользуетесь нашим небом. Первая минута бесплатно.
mission-first-light-radio-5 = Не слушайте его. С { $key_boost } долетите быстрее.
mission-first-light-radio-6 = Вот и маяк. Смотритель советует глянуть левее.
mission-first-light-radio-7 = Аэростаты, и на каждом прейскурант. Снимите их.
mission-first-light-objective-2 = Сбить заставу
mission-first-light-radio-8 = Борт без лицензии, вы повредили имущество компании. Оставайтесь на месте.
mission-first-light-radio-9 = У них пулемёты. Что ж, у вас тоже.
mission-first-light-objective-3 = Отбиться от Levy
mission-first-light-radio-10 = Ещё с востока, эти с ракетами. Держите палец на { $key_flare }.
mission-first-light-radio-11 = Вас просто отвлекали. На севере они подвесили дирижабль, прямо поперёк нашего маршрута.
mission-first-light-radio-12 = На нём зенитка. Заходите змейкой.
mission-first-light-objective-4 = Уничтожить дирижабль
mission-first-light-objective-5 = Сбить его охрану
mission-first-light-radio-13 =
    Аэростаты привезло вон то судно, и у него их полный трюм. Пикируйте и держите сразу { $key_special } и
    { $key_fire }.
mission-first-light-objective-6 = Потопить судно-базу
mission-first-light-radio-14 = В море полно мешков. Наших мешков! Вот она, пропавшая за неделю почта.
mission-first-light-radio-15 = Её подберут лодки. Ведите их, низко над водой, и сбивайте все улетевшие аэростаты.
mission-first-light-objective-7 = Показать лодкам путь
mission-first-light-objective-8 = Сбить беглые аэростаты
mission-first-light-radio-16 = Возвращайтесь. Последние висят у вас на хвосте, не приводите их с собой.
mission-first-light-objective-9 = Избавиться от хвоста
mission-first-light-debriefing = Levy прислала второй счёт, за один дирижабль. Marram вставила его в рамку.

mission-the-mail-title = Почта дойдёт
mission-the-mail-about = Проведите через горы два тихоходных транспорта.
mission-the-mail-briefing-1 =
    Levy перекрыла перевалы, и горные деревни месяц живут без писем и лекарств. Всё это повезут два самолёта Bison.
    Драться они не могут, а назад не повернут.
mission-the-mail-briefing-2 =
    Держитесь рядом. Истребителям Levy нужны не вы, а груз, так что сбивайте всех, кто сядет на хвост Bison. Хотя бы
    один должен долететь.
mission-the-mail-place-meeting = Встреча
mission-the-mail-place-the-pass = Перевал
mission-the-mail-place-high-village = Горная деревня
mission-the-mail-radio-1 = Оба Bison ждут на юге. Найдите их.
mission-the-mail-objective-1 = Встретить транспорты
mission-the-mail-radio-2 = А вот и вы. Мы летим прямо, медленно и зажмурившись.
mission-the-mail-objective-2 = Сопроводить транспорты
mission-the-mail-failure-1 = Оба транспорта погибли, а с ними и почта.
mission-the-mail-objective-3 = Сберечь оба
mission-the-mail-radio-3 = Истребители, заходят с севера.
mission-the-mail-radio-4 = Впереди звено Wasp! У них ракеты!
mission-the-mail-radio-5 = Отставить посадку! На полосе у деревни зенитки. Levy успела раньше.
mission-the-mail-radio-6 = Транспорты покружат, но недолго. Летите вперёд и расчистите полосу.
mission-the-mail-objective-4 = Подавить зенитки на полосе
mission-the-mail-failure-2 = Топливо у транспортов кончилось раньше, чем освободилась полоса.
mission-the-mail-radio-7 = Заходим. Встретьте нас, пожалуйста. Тут реактивные.
mission-the-mail-objective-5 = Довести транспорты
mission-the-mail-failure-3 = Оба транспорта сбиты, когда деревня была уже видна.
mission-the-mail-debriefing =
    Доставлено одиннадцать мешков. В одном нашлось расписание Levy: его прислал нам кто-то, кто вместо подписи рисует
    цаплю.

mission-milk-run-title = Как в молоке
mission-milk-run-about = Колонна в тумане. Сберегите нашу, а потом найдите чужую.
mission-milk-run-briefing-1 =
    Топливо для всей Почты везут по долине три грузовика под прикрытием тумана. Но туман прячет и Levy: налётчика вы
    увидите, только когда он окажется рядом или откроет огонь.
mission-milk-run-briefing-2 = Держитесь пониже и поближе к грузовикам. Стреляйте по вспышкам и помните о холмах.
mission-milk-run-place-our-convoy = Наша колонна
mission-milk-run-radio-1 = Где-то под этим есть дорога. Снижайтесь по метке.
mission-milk-run-objective-1 = Найти дорогу
mission-milk-run-radio-2 = Это вы там, наверху? Мы капота не видим. Трогаемся.
mission-milk-run-objective-2 = Сопроводить колонну
mission-milk-run-failure-1 = Топливо горит на дороге в долине.
mission-milk-run-objective-3 = Сберечь три машины
mission-milk-run-radio-3 = Моторы на востоке. Не ваши.
mission-milk-run-radio-4 = На этот раз две группы. Одна за вами, другая за грузовиками.
mission-milk-run-radio-5 = Ещё летят. Далеко там до деревни?
mission-milk-run-radio-6 = Доехали. Но по пути видели следы шин: они придумали то же самое, на северо-восточной дороге.
mission-milk-run-radio-7 = А туман как раз редеет. Накройте их в чистом поле. Возле пусковых держитесь ниже 50 метров.
mission-milk-run-objective-4 = Уничтожить колонну Levy
mission-milk-run-objective-5 = Подавить пусковые
mission-milk-run-radio-8 = Это топливо будет включено в ваш счёт.
mission-milk-run-objective-6 = Отбиться от коллекторов
mission-milk-run-radio-9 = Летите смотреть на своё топливо. Осторожно, местами туман.
mission-milk-run-debriefing = Наше топливо у нас, а их топливо горит. Письма от Levy перестали быть вежливыми.

mission-heavy-weather-title = Нелётная погода
mission-heavy-weather-about = К сортировочному центру идёт армада бомбардировщиков.
mission-heavy-weather-briefing-1 =
    Levy решила изъять наш аэродром за долги, причём сверху. С востока волнами идут бомбардировщики в окружении
    истребителей.
mission-heavy-weather-briefing-2 =
    Встречайте каждую волну как можно дальше. Bison очень живуч, так что берите пушку или НАР, а истребители оставьте
    ведомым. Без некоторых зданий мы обойдёмся, но не без всех.
mission-heavy-weather-place-sorting-office = Сортировка
mission-heavy-weather-place-patrol-line = Рубеж патруля
mission-heavy-weather-radio-1 = Выходите на рубеж патруля и держитесь под облаками.
mission-heavy-weather-objective-1 = Выйти на рубеж патруля
mission-heavy-weather-radio-2 = Первая волна, строго на востоке. Без прикрытия. Думают, нам нечем стрелять.
mission-heavy-weather-objective-2 = Отразить налёт
mission-heavy-weather-objective-3 = Отстоять сортировку
mission-heavy-weather-failure-1 = Сортировочный центр лежит в руинах.
mission-heavy-weather-radio-3 = Вторая волна, северо-восток, с истребителями.
mission-heavy-weather-radio-4 = И третья, юго-восток. Далеко же они вас уводят.
mission-heavy-weather-radio-5 = Почтовое звено, оглянитесь. Армада была приманкой.
mission-heavy-weather-radio-6 = Это ещё кто? Неважно: налётчики на юго-западе, идут на бреющем! Живо назад!
mission-heavy-weather-objective-4 = Перехватить налётчиков
mission-heavy-weather-radio-7 = С юго-востока идёт всё, что у них осталось.
mission-heavy-weather-objective-5 = Отбить последнюю волну
mission-heavy-weather-objective-6 = Сберечь все здания
mission-heavy-weather-radio-8 = Раз не удаётся взыскать здание, взыщем персонал.
mission-heavy-weather-objective-7 = Отбиться от реактивных
mission-heavy-weather-debriefing =
    Сортировка цела. Один пилот из их прикрытия за весь налёт ни разу не выстрелил: серый Lance с цаплей на борту.

mission-under-the-rim-title = Ниже кромки
mission-under-the-rim-about = По каньону под радаром, а обратно ещё быстрее.
mission-under-the-rim-briefing-1 =
    Расписание не соврало: Levy наводит все налёты с одного радара в глубине каньонов. Полетите высоко — и он увидит вас
    задолго до того, как вы его.
mission-under-the-rim-briefing-2 =
    Идите по кольцам вдоль дна каньона, ниже 170 метров. Если тревога начнёт расти, снижайтесь. Уничтожьте радар и
    уходите тем путём, который укажет Marram.
mission-under-the-rim-place-canyon-mouth = Вход в каньон
mission-under-the-rim-place-way-out = Выход
mission-under-the-rim-radio-1 = Ныряйте. До самой цели — ни слова.
mission-under-the-rim-objective-1 = Пройти по каньону
mission-under-the-rim-objective-2 = Лететь ниже 170 м
mission-under-the-rim-failure-1 = Радар вас засёк, и Levy перекрыла каньон.
mission-under-the-rim-radio-2 = Вверх и в атаку. Без своего радара пусковые бесполезны.
mission-under-the-rim-objective-3 = Уничтожить оба радара
mission-under-the-rim-objective-4 = Разнести вышку и топливо
mission-under-the-rim-radio-3 = Теперь вышку и топливо, а то к пятнице всё починят.
mission-under-the-rim-radio-4 = Грузовики увозят запасную антенну. Заходите вдоль дороги и начните с броневика.
mission-under-the-rim-objective-5 = Остановить грузовики
mission-under-the-rim-radio-5 = Спасибо, что заглянули. Мы ждём вас со вторника.
mission-under-the-rim-radio-6 = Это западня. Прорывайтесь.
mission-under-the-rim-objective-6 = Вырваться из засады
mission-under-the-rim-radio-7 = Сзади реактивные, и на подходе ещё. Уходите восточным каньоном, и быстро, насколько хватит духу.
mission-under-the-rim-objective-7 = Уносить ноги
mission-under-the-rim-failure-2 = Levy перекрыла восточный каньон раньше, чем вы его прошли.
mission-under-the-rim-radio-8 = На пути последние. Эти ставят мины, так что не идите по их следу.
mission-under-the-rim-objective-8 = Расчистить путь домой
mission-under-the-rim-debriefing =
    Levy ослепла отсюда и до самого моря. Но о вашем прилёте они знали, и виноватого будут искать.

mission-lamps-out-title = Затемнение
mission-lamps-out-about = Ночной налёт на аэродром Levy и посадка в темноте.
mission-lamps-out-briefing-1 =
    Радара больше нет, и можно нанести ответный визит. Бомбардировщики Levy стоят в трёх ангарах на восточном аэродроме.
    Подойдите низко над водой, подавите зенитки и разбомбите ангары.
mission-lamps-out-briefing-2 =
    Их ночные истребители не сразу найдут сапоги. После налёта садитесь на базе: мы осветим полосу.
mission-lamps-out-place-levy-airfield = Аэродром Levy
mission-lamps-out-radio-1 = Идите по кольцам. Верьте им больше, чем глазам.
mission-lamps-out-objective-1 = Пересечь пролив
mission-lamps-out-radio-2 = Стойте. Позади дозорный корабль, он выдаст ваш путь домой. Сначала ослепите его.
mission-lamps-out-objective-2 = Уничтожить радар дозора
mission-lamps-out-radio-3 = Сначала зенитки. Не летите на них долго по прямой.
mission-lamps-out-objective-3 = Подавить зенитки
mission-lamps-out-objective-4 = Разбомбить ангары
mission-lamps-out-objective-5 = Сжечь топливо
mission-lamps-out-radio-4 = Теперь ангары. Кольцо на крышу — и { $key_bomb }.
mission-lamps-out-radio-5 = Кто там шумит? Поднять «Сов»!
mission-lamps-out-radio-6 = Домой пока нельзя! Истребители всё это время были в воздухе и ждут, что вы покажете, где мы живём.
mission-lamps-out-radio-7 = Их ракеты не замечают ловушек. Скройтесь за холмом или заставьте стрелка отвернуть.
mission-lamps-out-objective-6 = Сбить ночные истребители
mission-lamps-out-radio-8 = А вот и те, кто проспал, с востока.
mission-lamps-out-radio-9 = Огни горят. Шасси — { $key_gear }, закрылки — { $key_flaps }, и помягче.
mission-lamps-out-debriefing =
    Бомбардировщиков больше нет. По пути домой вас обогнал в темноте серый Lance и покачал крыльями.

mission-the-heron-title = Цапля
mission-the-heron-about = Лучший пилот Levy вызывает вас на дуэль среди вершин.
mission-the-heron-briefing-1 =
    Пришла открытка с цаплей: «Меня подозревают. Они должны увидеть, как я вас сбиваю или хотя бы пытаюсь. Высокий пик,
    на закате. Нарочно мазать не стану».
mission-the-heron-briefing-2 =
    Heron, то есть Цапля, не знает поражений и летает на Lance, где брони до неприличия много. Эта машина быстрее вашей,
    но вираж у неё шире. Навяжите бой на виражах.
mission-the-heron-place-the-high-peak = Высокий пик
mission-the-heron-radio-1 = Не нравится мне это. Но хотелось бы узнать, кто нам пишет.
mission-the-heron-objective-1 = Пройти вверх по долине
mission-the-heron-objective-2 = Подняться к пику
mission-the-heron-radio-2 = Heron не дерётся с кем попало. Сначала одолейте нас.
mission-the-heron-objective-3 = Одолеть секундантов
mission-the-heron-radio-3 = Это были подмастерья.
mission-the-heron-radio-4 = Чисто сработано. За нами наблюдают, так что не обессудьте.
mission-the-heron-objective-4 = Сбить Heron
mission-the-heron-radio-5 = Вы летаете как почтальон. Используйте гору!
mission-the-heron-radio-6 = Ой. У меня в стогу был припрятан Wasp. Он без оружия, и я хочу уволиться.
mission-the-heron-radio-7 = В увольнении отказано.
mission-the-heron-objective-5 = Довести Heron до базы
mission-the-heron-failure-1 = Levy закрыла счёт Heron.
mission-the-heron-radio-8 = Впереди ещё. Мои ученики, к сожалению.
mission-the-heron-debriefing =
    Вместе с Heron нам достались чайник, невысокое мнение о наших самолётах и координаты флота Levy.

mission-toll-fleet-title = Флот мытарей
mission-toll-fleet-about = Взлетите с авианосца, потопите флот и сберегите палубу для посадки.
mission-toll-fleet-briefing-1 =
    Паромная компания одолжила нам судно с плоской крышей. С него мы достанем флот, который везёт выручку Levy: два
    сухогруза и эсминец.
mission-toll-fleet-briefing-2 =
    Держите { $key_boost }, чтобы сработала катапульта. У вас торпеды: заходите ниже 90 метров над чистой водой,
    цельтесь в золотой ромб перед кораблём и примерно за 500 метров жмите { $key_special }.
mission-toll-fleet-place-our-carrier = Наш авианосец
mission-toll-fleet-place-toll-fleet = Флот Levy
mission-toll-fleet-radio-1 = Палуба свободна. Держите { $key_boost } и будьте осторожны при выходе.
mission-toll-fleet-objective-1 = Найти флот
mission-toll-fleet-radio-2 = У эсминца ракеты. Ниже 50 метров они вас не видят.
mission-toll-fleet-objective-2 = Потопить флот
mission-toll-fleet-radio-3 = Бомбы и пулемёты тоже топят корабли. Торпедами просто быстрее.
mission-toll-fleet-radio-4 = Их истребители проснулись.
mission-toll-fleet-radio-5 = Бомбардировщики на северо-востоке, идут на нас! Страховка такого не покрывает!
mission-toll-fleet-objective-3 = Отразить контрудар
mission-toll-fleet-objective-4 = Сберечь авианосец
mission-toll-fleet-failure-1 = Паром потоплен, и сесть вам некуда.
mission-toll-fleet-radio-6 = Для гружёных судов у них слишком малая осадка. Настоящая выручка уходит на юг.
mission-toll-fleet-objective-5 = Потопить судно с казной
mission-toll-fleet-objective-6 = Потопить его эскорт
mission-toll-fleet-radio-7 =
    Прошу на борт. Шасси — { $key_gear }, закрылки — { $key_flaps }, и заходите с кормы по рамкам.
mission-toll-fleet-objective-7 = Сесть на авианосец
mission-toll-fleet-radio-8 = С кормы и не на полной тяге. Остальное сделают тросы.
mission-toll-fleet-debriefing = Годовые сборы лежат на дне. Рыбаки ещё никогда так не увлекались нырянием.

mission-far-side-title = Обратная сторона
mission-far-side-about = Levy ведёт бухгалтерию на Луне. Успейте её уничтожить.
mission-far-side-briefing-1 =
    Все долги, которые требует Levy, записаны там, куда не дотянется ни один суд: на трёх станциях связи на Луне. Heron
    знает, где лежат ключи от космолётов Skiff.
mission-far-side-briefing-2 =
    Как только падёт первая станция, остальные начнут пересылать книги в безопасное место. Не медлите. Skiff умеет
    зависать, но в зависший легко попасть.
mission-far-side-place-first-relay = Станция 1
mission-far-side-place-second-relay = Станция 2
mission-far-side-place-third-relay = Станция 3
mission-far-side-place-the-vault = Хранилище
mission-far-side-place-the-ride-home = Рейс домой
mission-far-side-radio-1 = Держитесь в кратерах. И постарайтесь не засматриваться на виды.
mission-far-side-objective-1 = Пересечь кратеры
mission-far-side-objective-2 = Уничтожить первую станцию
mission-far-side-objective-3 = Уничтожить две другие
mission-far-side-failure-1 = Книги спрятаны на обратной стороне, и долги остались в силе.
mission-far-side-radio-2 = Время пошло. Вперёд!
mission-far-side-radio-3 = Теперь ничего не перешлют. Хранилище на посадочной площадке, рядом две зенитки.
mission-far-side-objective-4 = Разнести хранилище
mission-far-side-radio-4 = Вы думали, у нас нет бумажной копии?
mission-far-side-radio-5 = Три курьера уходят на обратную сторону и ставят мины. Не упустите ни одного.
mission-far-side-objective-5 = Догнать курьеров
mission-far-side-failure-2 = Курьер ушёл вместе с книгами.
mission-far-side-radio-6 = Молодцы. Только, похоже, теперь они между вами и рейсом домой.
mission-far-side-objective-6 = Очистить небо
mission-far-side-objective-7 = Добраться до рейса домой
mission-far-side-debriefing =
    На островах больше никто никому не должен. У Levy остался один актив, и он уже в пути.

mission-the-assessor-title = Ревизор
mission-the-assessor-about = Разберите летающую крепость по частям.
mission-the-assessor-briefing-1 =
    У головного офиса Levy есть крылья. Он зовётся «Ревизор», он шире нашей деревни и сейчас кружит над островами,
    выбирая, что снести первым.
mission-the-assessor-briefing-2 =
    Пока на нём хоть что-то работает, корпус не пробить. Снимите орудия, потом моторы, а потом добивайте. Пригодятся НАР
    или пушка. Heron летит с вами.
mission-the-assessor-radio-1 = Это последнее уведомление.
mission-the-assessor-radio-2 = Сначала истребители. Он далеко не уйдёт.
mission-the-assessor-objective-1 = Прорвать заслон
mission-the-assessor-radio-3 = Четыре турели, радар и пусковая, всё сверху. Пикируйте на них и выводите пораньше.
mission-the-assessor-objective-2 = Выбить его вооружение
mission-the-assessor-radio-4 = Он открывает люки. Это директора, и летать они умеют.
mission-the-assessor-objective-3 = Распустить правление
mission-the-assessor-radio-5 = Теперь моторы.
mission-the-assessor-objective-4 = Уничтожить моторы
mission-the-assessor-objective-5 = Сбить крепость
mission-the-assessor-radio-6 = Он планирует. Бейте по корпусу всем, что есть!
mission-the-assessor-radio-7 = А ведь я берёг этот самолёт для пенсии.
mission-the-assessor-objective-6 = Свести счёты
mission-the-assessor-radio-8 = Вся деревня вышла на поле. Садитесь: шасси — { $key_gear }, закрылки — { $key_flaps }.
mission-the-assessor-debriefing =
    Небо снова ничьё. Marram говорит, что дневная почта запаздывает, и не будете ли вы так любезны.

mission-archipelago-race-title = Вокруг островов
mission-archipelago-race-about = Между островами, колёсами по брызгам.
mission-archipelago-race-briefing-1 =
    Между островами, колёсами по брызгам. Секундомер останавливается на последнем кольце, а авария возвращает к
    предыдущему. Бледный самолёт — призрак вашего лучшего полёта.

mission-alpine-race-title = Вокруг горы
mission-alpine-race-about = Вдоль озера, через седловину и вокруг всей горы.
mission-alpine-race-briefing-1 =
    Вдоль озера, через седловину и вокруг всей горы. Секундомер останавливается на последнем кольце, а авария возвращает
    к предыдущему. Бледный самолёт — призрак вашего лучшего полёта.

mission-canyon-race-title = Теснина
mission-canyon-race-about = По каньону, ниже кромки.
mission-canyon-race-briefing-1 =
    По каньону, ниже кромки. Секундомер останавливается на последнем кольце, а авария возвращает к предыдущему. Бледный
    самолёт — призрак вашего лучшего полёта.

mission-moon-race-title = По кратерам
mission-moon-race-about = От кратера к кратеру под чёрным небом.
mission-moon-race-briefing-1 =
    От кратера к кратеру под чёрным небом. Секундомер останавливается на последнем кольце, а авария возвращает к
    предыдущему. Бледный самолёт — призрак вашего лучшего полёта.

mission-fractal-race-title = Рывок по низине
mission-fractal-race-about = Вокруг подножия горы и домой вдоль берега.
mission-fractal-race-briefing-1 =
    Вокруг подножия горы и домой вдоль берега. Секундомер останавливается на последнем кольце, а авария возвращает к
    предыдущему. Бледный самолёт — призрак вашего лучшего полёта.
