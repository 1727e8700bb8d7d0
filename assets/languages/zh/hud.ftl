### Translated by a language model from ../en/hud.ftl.

hud-store-missiles = 导弹
hud-store-flares = 干扰弹
hud-store-bombs = 炸弹
hud-store-rockets = 火箭弹
hud-store-cannon = 机炮
hud-store-long-missiles = 远程
hud-store-torpedoes = 鱼雷
hud-store-mines = 空雷
hud-store-smoke = 烟幕
hud-status-gear-down = 起落架放下
hud-status-flaps-down = 襟翼放下
hud-status-brake = 减速
hud-status-engine-hit = 引擎受损
hud-status-left-wing-hit = 左翼受损
hud-status-right-wing-hit = 右翼受损
hud-status-tail-hit = 尾翼受损
hud-warning-terrain = 拉起
hud-warning-locked = 敌方正在锁定你
hud-warning-stall = 失速：压低机头
hud-warning-outside-arena = 正在返回战区
hud-warning-arena-edge = 战区边界：立即掉头
hud-warning-missile-hide = 导弹来袭：寻找遮蔽
hud-warning-missile-turn = 导弹来袭：急转
hud-warning-missile-wait = 导弹来袭：等它靠近
hud-warning-missile-flare = 导弹来袭：{ $key } 放干扰弹

hud-landing-too-steep = 下降过陡，无法着陆
hud-landing-gentle = 下降平缓，可以着陆
hud-landing-stop = 按住 { $key } 刹停
hud-landing-repair = 留在地面即可维修。按 { $key } 刹车
hud-landing-ready-to-rise = 就绪。按住 { $key } 升空
hud-landing-ready = 就绪。按住 { $key } 加满油门，然后抬起机头

hud-deck-marker = 航母 { $distance }
hud-deck-hover = 悬停在甲板上方，按住 { $key }
hud-deck-lower-gear = 着舰前放下起落架和襟翼：{ $gear_key } 和 { $flaps_key }
hud-deck-low = 偏低：爬升至引导框
hud-deck-high = 偏高：下降至引导框
hud-deck-left = 向左修正
hud-deck-right = 向右修正
hud-deck-too-fast = 收油门，否则挂不上拦阻索
hud-deck-on-path = 已对准下滑道
hud-deck-repair = 留在甲板即可维修
hud-deck-sinking = 航母正在下沉。按住 { $key } 弹射起飞
hud-deck-enemy = 敌方甲板不提供补给。按住 { $key } 弹射起飞
hud-deck-ready = 就绪。按住 { $key } 弹射起飞

hud-gauge-health = 耐久
hud-gauge-boost = 加力
hud-gauge-power = 油门
hud-gauge-power-dial = 油门 { $percent }%
hud-compass-north = 北
hud-compass-east = 东
hud-compass-south = 南
hud-compass-west = 西

hud-radar-revealed = 位置暴露

hud-sight-torpedo = 鱼雷
hud-sight-guns-hot = 机枪过热
hud-sight-bomb = 投弹：{ $key }
hud-sight-hold-lock = 机头保持对准目标
hud-sight-locked = 已锁定：{ $keys }
hud-sight-either-key = { $keys } 或 { $key }
hud-marker-last-seen = 最后位置
hud-marker-fight = 前往战场 { $distance }
hud-marker-bot = { $name }（电脑）
hud-marker-protected = 保护中
hud-marker-runway = 跑道

hud-zone-guarded = { $distance }，有防守
hud-zone-taking = 占领中：留在区域内
hud-zone-destroy-guns = 先摧毁区域内的火炮
hud-zone-held = 我方已占领
hud-zone-contested = 争夺中：赶走敌人

hud-objective-too-high = 高度过高
hud-score-leader = 第一名
hud-score-second = 第二名
hud-score-you = 你
hud-score-best-rival = 最强对手
hud-score-kills = 击落
hud-score-points = 得分
hud-score-blue = 蓝队
hud-score-orange = 橙队
hud-score-your-team = 我方
hud-score-theirs = 敌方

hud-feed-joined = { $name } 已加入
hud-feed-left = { $name } 已离开
hud-feed-bailed-out = { $name } 跳伞了
hud-feed-you-made-bail-out = 你迫使 { $name } 跳伞
hud-feed-made-bail-out = { $killer } 迫使 { $name } 跳伞
hud-feed-shot-down = 已击落 { $name }
hud-feed-combo = 连击 ×{ $multiplier }
hud-feed-wave = 第 { $number } 波
hud-feed-stunt-by-other = { $name } 穿越了{ $landmark }
hud-feed-stunt-pursued = 在追击下穿越{ $landmark }！
hud-feed-stunt = 穿越{ $landmark }
hud-feed-stunt-reward = 加力已补满，并摆脱所有锁定
hud-feed-you-destroyed = 已摧毁{ $object }
hud-feed-destroyed = { $name } 摧毁了{ $object }
hud-feed-steering = 操纵方式：{ $steering }
hud-feed-next-aircraft = 下一架飞机：{ $aircraft }

hud-kill-guns =
    { $you ->
        [victim] { $killer } 击落了你
        [killer] 你击落了 { $victim }
       *[neither] { $killer } 击落了 { $victim }
    }
hud-kill-forced-down =
    { $you ->
        [victim] { $killer } 迫使你坠机
        [killer] 你迫使 { $victim } 坠机
       *[neither] { $killer } 迫使 { $victim } 坠机
    }
hud-kill-collision =
    { $you ->
        [victim] 你与 { $killer } 相撞
        [killer] { $victim } 与你相撞
       *[neither] { $victim } 与 { $killer } 相撞
    }
hud-kill-missile =
    { $you ->
        [victim] { $killer } 用导弹击落了你
        [killer] 你用导弹击落了 { $victim }
       *[neither] { $killer } 用导弹击落了 { $victim }
    }
hud-kill-bomb =
    { $you ->
        [victim] { $killer } 炸毁了你
        [killer] 你炸毁了 { $victim }
       *[neither] { $killer } 炸毁了 { $victim }
    }
hud-kill-rockets =
    { $you ->
        [victim] { $killer } 用火箭弹击落了你
        [killer] 你用火箭弹击落了 { $victim }
       *[neither] { $killer } 用火箭弹击落了 { $victim }
    }
hud-kill-cannon =
    { $you ->
        [victim] { $killer } 用机炮击落了你
        [killer] 你用机炮击落了 { $victim }
       *[neither] { $killer } 用机炮击落了 { $victim }
    }
hud-kill-long-missile =
    { $you ->
        [victim] { $killer } 远程击落了你
        [killer] 你远程击落了 { $victim }
       *[neither] { $killer } 远程击落了 { $victim }
    }
hud-kill-torpedo =
    { $you ->
        [victim] { $killer } 用鱼雷击毁了你
        [killer] 你用鱼雷击毁了 { $victim }
       *[neither] { $killer } 用鱼雷击毁了 { $victim }
    }
hud-kill-mine =
    { $you ->
        [victim] { $killer } 用空雷击落了你
        [killer] 你用空雷击落了 { $victim }
       *[neither] { $killer } 用空雷击落了 { $victim }
    }
hud-kill-blast =
    { $you ->
        [victim] { $killer } 击落了你
        [killer] 你击落了 { $victim }
       *[neither] { $killer } 击落了 { $victim }
    }
hud-kill-rammed =
    { $you ->
        [victim] 你撞上了{ $object }
       *[neither] { $victim } 撞上了{ $object }
    }
hud-kill-bailed-out =
    { $you ->
        [victim] 你跳伞了
       *[neither] { $victim } 跳伞了
    }
hud-kill-went-down =
    { $you ->
        [victim] 你坠机了
       *[neither] { $victim } 坠机了
    }
hud-kill-water =
    { $you ->
        [victim] 你坠入了水中
       *[neither] { $victim } 坠入了水中
    }
hud-kill-land =
    { $you ->
        [victim] 你坠毁了
       *[neither] { $victim } 坠毁了
    }
hud-kill-obstacle =
    { $you ->
        [victim] 你撞上了障碍物
       *[neither] { $victim } 撞上了障碍物
    }

hud-kill-camera-title = 击落回放
hud-kill-camera-guns = 机枪
hud-kill-camera-collision = 相撞
hud-kill-camera-forced-down = 被迫坠机
hud-kill-camera-skip = 按 { $key } 跳过

hud-respawn-countdown = { $seconds } 秒后重返天空
hud-respawn-no-spare = 备用机已耗尽
hud-respawn-next-wave = 你将在下一波出击
hud-respawn-stand-by = 请待命
hud-respawn-swap = 按 { $key } 更换飞机

hud-hint-click = 点击后即可用鼠标操纵
hud-hint-steer-touch = 用左手拇指操纵
hud-hint-boost-touch = 按住“加力”飞得更快
hud-hint-shoot-touch = 瞄准金色 ◇，按住“机枪”
hud-hint-flare-touch = “干扰弹”能骗过导弹，试试看
hud-hint-steer-stick = 用摇杆操纵，飞向红色标记
hud-hint-steer-mouse = 用鼠标或 { $keys } 操纵
hud-hint-steer-keys = 用 { $keys } 操纵
hud-hint-boost = 按住 { $key } 开加力
hud-hint-boost-and-power = 按住 { $boost_key } 开加力，用 { $faster_key } 和 { $slower_key } 调节油门
hud-hint-shoot = 靠近敌机，将准星对准金色 ◇，按 { $key } 开火
hud-hint-flare = 干扰弹能骗过导弹，按 { $flare_key } 试试。按 { $help_key } 查看所有按键

hud-chat-to-team = { $name }（队伍）：{ $text }
hud-chat-spectator = { $name }（观战）
hud-radio-more = { $key }：更多

hud-touch-more = 更多

hud-spectator-play = 播放
hud-spectator-pause = 暂停
hud-spectator-back = −5 秒
hud-spectator-forward = +5 秒
hud-spectator-slower = 减速
hud-spectator-faster = 加速
hud-spectator-previous-pilot = ◂ 飞行员
hud-spectator-next-pilot = 飞行员 ▸
hud-spectator-director = 自动导播
hud-spectator-free = 自由
hud-spectator-view = 视角
hud-spectator-take-seat = 加入战斗
hud-replay-error = 此回放{ $problem }
hud-replay-cut-short = 录制在此中断
hud-replay-end = 回放结束
hud-spectator-pilot-gone = { $name } 已坠机或不在视野内
hud-spectator-nobody = 空中没有飞机
hud-spectator-drag = 拖动以环顾
hud-spectator-move = { $keys } 移动
hud-spectator-rise = { $keys } 升降
hud-spectator-hurry = { $key } 加速

hud-stats-route = 线路
hud-stats-round-trip = 往返延迟
hud-stats-loss = 丢包
hud-stats-traffic = 下行、上行
hud-stats-snapshots = 快照
hud-stats-late-inputs = 迟到的输入
hud-stats-lead = 预测提前量
hud-stats-corrections = 本机修正
hud-stats-others-error = 他机误差
hud-stats-frame = 帧时间、峰值
hud-stats-preset = 预设
hud-stats-milliseconds = { $time } ms
hud-stats-kilobits = { $rates } kbit/s
hud-stats-per-second = 每秒 { $count } 次
hud-stats-count-up-to = { $count } 次，最大 { $metres } m
hud-stats-up-to = 最大 { $metres } m
hud-stats-route-none = 无
hud-stats-route-local = 本地
hud-stats-route-direct = 直连
hud-stats-route-punched = NAT 穿透
hud-stats-route-relayed = 中继
