### Translated by a language model from ../en/hud.ftl.

hud-store-missiles = ミサイル
hud-store-flares = フレア
hud-store-bombs = 爆弾
hud-store-rockets = ロケット弾
hud-store-cannon = 大口径砲
hud-store-long-missiles = 長射程
hud-store-torpedoes = 魚雷
hud-store-mines = 機雷
hud-store-smoke = 煙幕
hud-status-gear-down = ギアダウン
hud-status-flaps-down = フラップ展開
hud-status-brake = ブレーキ
hud-status-engine-hit = エンジン被弾
hud-status-left-wing-hit = 左翼被弾
hud-status-right-wing-hit = 右翼被弾
hud-status-tail-hit = 尾翼被弾
hud-warning-terrain = 上昇せよ
hud-warning-locked = 敵がロックオン中
hud-warning-stall = 失速：機首を下げよ
hud-warning-outside-arena = 戦闘空域へ復帰中
hud-warning-arena-edge = 空域の境界：引き返せ
hud-warning-missile-hide = ミサイル：身を隠せ
hud-warning-missile-turn = ミサイル：急旋回せよ
hud-warning-missile-wait = ミサイル：引きつけろ
hud-warning-missile-flare = ミサイル：{ $key }でフレア

hud-landing-too-steep = 降下が急で着陸不可
hud-landing-gentle = この降下なら着陸可能
hud-landing-stop = { $key }長押しで停止
hud-landing-repair = 地上で待つと修理。{ $key }でブレーキ
hud-landing-ready-to-rise = 準備完了。{ $key }長押しで上昇
hud-landing-ready = 準備完了。{ $key }長押しで出力全開、その後機首を上げる

hud-deck-marker = 空母 { $distance }
hud-deck-hover = 甲板の上で止まり、{ $key }を長押し
hud-deck-lower-gear = 着艦はギアとフラップを下げる：{ $gear_key }と{ $flaps_key }
hud-deck-low = 低い：ゲートまで上昇
hud-deck-high = 高い：ゲートまで降下
hud-deck-left = 左へ寄せろ
hud-deck-right = 右へ寄せろ
hud-deck-too-fast = 出力を絞れ。ワイヤーで止まれない
hud-deck-on-path = 進入経路よし
hud-deck-repair = 甲板で待つと修理
hud-deck-sinking = 艦が沈む。{ $key }長押しでカタパルト発艦
hud-deck-enemy = 敵艦では補給不可。{ $key }長押しでカタパルト発艦
hud-deck-ready = 準備完了。{ $key }長押しでカタパルト発艦

hud-gauge-health = 耐久
hud-gauge-boost = ブースト
hud-gauge-power = 出力
hud-gauge-power-dial = 出力 { $percent }%
hud-compass-north = N
hud-compass-east = E
hud-compass-south = S
hud-compass-west = W

hud-radar-revealed = 被発見

hud-sight-torpedo = 魚雷
hud-sight-guns-hot = 機銃過熱
hud-sight-bomb = 爆弾：{ $key }
hud-sight-hold-lock = 機首を向け続けろ
hud-sight-locked = ロック：{ $keys }
hud-sight-either-key = { $keys }か{ $key }
hud-marker-last-seen = 最終確認
hud-marker-fight = 交戦地点 { $distance }
hud-marker-bot = { $name }（BOT）
hud-marker-protected = 無敵中
hud-marker-runway = 滑走路

hud-zone-guarded = { $distance }、防衛あり
hud-zone-taking = 制圧中：ゾーン内を維持
hud-zone-destroy-guns = 先に対空砲を破壊せよ
hud-zone-held = 味方が確保中
hud-zone-contested = 争奪中：敵を追い出せ

hud-objective-too-high = 高度超過
hud-score-leader = 1位
hud-score-second = 2位
hud-score-you = 自分
hud-score-best-rival = 相手トップ
hud-score-kills = 撃墜
hud-score-points = 得点
hud-score-blue = ブルー
hud-score-orange = オレンジ
hud-score-your-team = 自チーム
hud-score-theirs = 敵チーム

hud-feed-joined = { $name }が参加
hud-feed-left = { $name }が退出
hud-feed-bailed-out = { $name }が脱出
hud-feed-you-made-bail-out = { $name }を脱出に追い込んだ
hud-feed-made-bail-out = { $killer }が{ $name }を脱出に追い込んだ
hud-feed-shot-down = { $name }を撃墜
hud-feed-combo = コンボ ×{ $multiplier }
hud-feed-wave = 第{ $number }波
hud-feed-stunt-by-other = { $name }が{ $landmark }をすり抜けた
hud-feed-stunt-pursued = 追われながら{ $landmark }をすり抜けた！
hud-feed-stunt = { $landmark }をすり抜けた
hud-feed-stunt-reward = ブースト回復、敵のロックをすべて解除
hud-feed-you-destroyed = { $object }を破壊
hud-feed-destroyed = { $name }が{ $object }を破壊
hud-feed-steering = 操縦方式：{ $steering }
hud-feed-next-aircraft = 次の機体：{ $aircraft }

hud-kill-guns =
    { $you ->
        [victim] { $killer }に撃墜された
        [killer] { $victim }を撃墜した
       *[other] { $killer }が{ $victim }を撃墜
    }
hud-kill-forced-down =
    { $you ->
        [victim] { $killer }に追い込まれて墜落した
        [killer] { $victim }を墜落に追い込んだ
       *[other] { $killer }が{ $victim }を墜落に追い込んだ
    }
hud-kill-collision =
    { $you ->
        [victim] { $killer }と衝突した
        [killer] { $victim }に衝突された
       *[other] { $victim }が{ $killer }と衝突
    }
hud-kill-missile =
    { $you ->
        [victim] { $killer }のミサイルで撃墜された
        [killer] { $victim }をミサイルで撃墜した
       *[other] { $killer }が{ $victim }をミサイルで撃墜
    }
hud-kill-bomb =
    { $you ->
        [victim] { $killer }に爆撃された
        [killer] { $victim }を爆撃した
       *[other] { $killer }が{ $victim }を爆撃
    }
hud-kill-rockets =
    { $you ->
        [victim] { $killer }のロケット弾で撃墜された
        [killer] { $victim }をロケット弾で撃墜した
       *[other] { $killer }が{ $victim }をロケット弾で撃墜
    }
hud-kill-cannon =
    { $you ->
        [victim] { $killer }の大口径砲で撃墜された
        [killer] { $victim }を大口径砲で撃墜した
       *[other] { $killer }が{ $victim }を大口径砲で撃墜
    }
hud-kill-long-missile =
    { $you ->
        [victim] { $killer }に遠距離から撃墜された
        [killer] { $victim }を遠距離から撃墜した
       *[other] { $killer }が{ $victim }を遠距離から撃墜
    }
hud-kill-torpedo =
    { $you ->
        [victim] { $killer }に雷撃された
        [killer] { $victim }を雷撃した
       *[other] { $killer }が{ $victim }を雷撃
    }
hud-kill-mine =
    { $you ->
        [victim] { $killer }の機雷で撃墜された
        [killer] { $victim }を機雷で撃墜した
       *[other] { $killer }が{ $victim }を機雷で撃墜
    }
hud-kill-blast =
    { $you ->
        [victim] { $killer }に撃墜された
        [killer] { $victim }を撃墜した
       *[other] { $killer }が{ $victim }を撃墜
    }
hud-kill-rammed =
    { $you ->
        [victim] { $object }に激突した
       *[other] { $victim }が{ $object }に激突
    }
hud-kill-bailed-out =
    { $you ->
        [victim] 機体から脱出した
       *[other] { $victim }が脱出
    }
hud-kill-went-down =
    { $you ->
        [victim] 撃墜された
       *[other] { $victim }が撃墜された
    }
hud-kill-water =
    { $you ->
        [victim] 水面に激突した
       *[other] { $victim }が水面に激突
    }
hud-kill-land =
    { $you ->
        [victim] 墜落した
       *[other] { $victim }が墜落
    }
hud-kill-obstacle =
    { $you ->
        [victim] 障害物に激突した
       *[other] { $victim }が障害物に激突
    }

hud-kill-camera-title = キルカメラ
hud-kill-camera-guns = 機銃
hud-kill-camera-collision = 衝突
hud-kill-camera-forced-down = マニューバキル
hud-kill-camera-skip = { $key }でスキップ

hud-respawn-countdown = 再出撃まで{ $seconds }秒
hud-respawn-no-spare = 予備機がありません
hud-respawn-next-wave = 次の波で再出撃
hud-respawn-stand-by = 待機中
hud-respawn-swap = { $key }で機体を変更

hud-hint-click = クリックしてマウスで操縦
hud-hint-steer-touch = 左手の親指で操縦
hud-hint-boost-touch = 「ブースト」長押しで加速
hud-hint-shoot-touch = 金色の◇を狙って「機銃」を長押し
hud-hint-flare-touch = 「フレア」はミサイルをそらす。試してみよう
hud-hint-steer-stick = スティックで操縦し、赤い印へ向かおう
hud-hint-steer-mouse = マウスか{ $keys }で操縦
hud-hint-steer-keys = { $keys }で操縦
hud-hint-boost = { $key }長押しでブースト
hud-hint-boost-and-power = { $boost_key }長押しでブースト。{ $faster_key }と{ $slower_key }で出力を調整
hud-hint-shoot = 近づいて照準を金色の◇に合わせ、{ $key }で射撃
hud-hint-flare = フレアはミサイルをそらす。{ $flare_key }で試そう。{ $help_key }でキー一覧

hud-chat-to-team = { $name }（チームへ）：{ $text }
hud-chat-spectator = { $name }（観戦中）
hud-radio-more = { $key }：次へ

hud-touch-more = その他

hud-spectator-play = 再生
hud-spectator-pause = 一時停止
hud-spectator-back = −5秒
hud-spectator-forward = +5秒
hud-spectator-slower = 遅く
hud-spectator-faster = 速く
hud-spectator-previous-pilot = ◂ 前の機
hud-spectator-next-pilot = 次の機 ▸
hud-spectator-director = 自動カメラ
hud-spectator-free = フリー
hud-spectator-view = 視点
hud-spectator-take-seat = 参戦する
hud-replay-error = このリプレイは{ $problem }
hud-replay-cut-short = 記録はここで途切れています
hud-replay-end = 再生終了
hud-spectator-pilot-gone = { $name }は墜落したか、視界の外です
hud-spectator-nobody = 飛行中の機体はありません
hud-spectator-drag = ドラッグで見回す
hud-spectator-move = { $keys }で移動
hud-spectator-rise = { $keys }で上昇・下降
hud-spectator-hurry = { $key }で高速移動

hud-stats-route = 経路
hud-stats-round-trip = 往復遅延
hud-stats-loss = 損失率
hud-stats-traffic = 下り、上り
hud-stats-snapshots = 状態更新
hud-stats-late-inputs = 遅れた入力
hud-stats-lead = 先行予測
hud-stats-corrections = 自機の補正
hud-stats-others-error = 他機の誤差
hud-stats-frame = フレーム、最長
hud-stats-preset = 画質
hud-stats-milliseconds = { $time } ms
hud-stats-kilobits = { $rates } kbit/s
hud-stats-per-second = 毎秒{ $count }回
hud-stats-count-up-to = { $count }回、最大{ $metres } m
hud-stats-up-to = 最大{ $metres } m
hud-stats-route-none = なし
hud-stats-route-local = ローカル
hud-stats-route-direct = 直接
hud-stats-route-punched = NAT越え
hud-stats-route-relayed = 中継
