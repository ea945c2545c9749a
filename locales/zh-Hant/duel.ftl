duel-option-move-seconds = 每回合時間

duel-how-1 = 每個人暗中選一招。先集氣：每次攻擊都會把氣用掉。
duel-how-2 = 攻擊可以打掉對手三顆心中的一顆。
duel-how-3 = 防禦可以擋下一次攻擊，集好的氣會保留。
duel-how-4 = 心沒了就出局。撐到最後的人獲勝。

duel-event-round-began = 第 { $round } 回合開始。
duel-event-you-attack = 你選擇攻擊 { $target_seat }。
duel-event-you-block = 你選擇防禦。
duel-event-you-charge = 你選擇集氣。
duel-event-pick-again = 你的目標 { $target_seat } 已離開，請重新選擇。
duel-event-attacked = { $seat } 攻擊了 { $target_seat }。
duel-event-blocked = { $seat } 防禦。
duel-event-charged = { $seat } 集氣。
duel-event-timed-out = { $seat } 超時了。
duel-event-unhurt = { $seat } 擋下攻擊，毫髮無傷。
duel-event-hurt = { $seat } 受到 { $damage } 點傷害，還剩 { $hits } 顆心。
duel-event-knocked-out = { $seat } 受到 { $damage } 點傷害，出局了。
duel-event-left = { $seat } 離開決鬥，出局了。
duel-event-draw = 最後幾位同時出局：平手。

duel-refusal-not-a-command = 輸入「a 名字」攻擊、「b」防禦，或「c」集氣。
duel-refusal-you-are-out = 你已經出局，只能觀戰。
duel-refusal-already-moved = 你這回合已經出招了。
duel-refusal-already-charged = 你已經集好氣了，請攻擊或防禦。
duel-refusal-not-charged = 要先集氣才能攻擊。
duel-refusal-not-yourself = 不能攻擊自己。
duel-refusal-no-such-target = 這場決鬥裡沒有這位玩家。
duel-refusal-target-is-out = { $target_seat } 已經出局，請換個目標。

duel-round = 第 { $round } 回合
duel-decided = 第 { $round } 回合分出勝負
duel-draw = 第 { $round } 回合打成平手
duel-fighters = 決鬥者
duel-score-unit = 顆心
duel-versus = vs

duel-hits-left = 還剩 { $hits } 顆心
duel-charged = 已集氣
duel-not-charged = 未集氣
duel-last-attack = 攻擊了 { $name }
duel-last-block =
    { $attacks ->
        [0] 防禦
        [1] 擋下一擊
       *[other] 擋下 { $attacks } 擊中的 1 擊
    }
duel-last-charge = 集氣完成
duel-state-choosing = 選擇中…
duel-state-ready = 已出招
duel-state-out = 出局
duel-state-left = 已離開
duel-state-won = 獲勝
duel-state-drew = 平手

duel-charge = 集氣
duel-block = 防禦
duel-attack = 攻擊
duel-attack-name = 攻擊 { $name }
duel-command = 指令
duel-command-forms = a 名字、b 或 c
duel-make-move = 出招

duel-hint-empty = 集氣準備攻擊，或是先防禦。
duel-hint-charged = 集氣完成！攻擊，或是防禦並留著氣。
duel-picked-attack = 你將攻擊 { $name }。
duel-picked-block = 你將防禦，別人還不知道。
duel-picked-charge = 你將集氣，別人還不知道。
duel-you-are-out = 你出局了。留下來看看誰會贏吧。
