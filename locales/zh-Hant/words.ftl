words-option-move-seconds = 每回合或投票的時間

words-how-1 = 輪到你時，在任一空格放一個字母。
words-how-2 = 橫向或直向拼出單字，就可以提報。整串相連的字母才算一個單字。
words-how-3 = 由其他人投票。全數同意，每個字母得 1 分。機器人只懂英文。
words-how-4 = 所有人連續跳過時，分數最高的人獲勝。

words-event-turn-began = 輪到 { $seat }。
words-event-placed = { $seat } 在第 { $row } 列第 { $col } 欄放了 { $letter }。
words-event-claimed =
    { $seat } 提報{ $direction ->
        [down] 直向
       *[across] 橫向
    }的 { $word }。
words-event-voted-for = { $seat } 同意 { $word }。
words-event-voted-against = { $seat } 反對 { $word }。
words-event-scored = { $word } 通過，{ $seat } 得 { $points } 分。總分：{ $total }。
words-event-rejected = { $word } 未通過，不計分。
words-event-vote-expired = { $word } 的投票超時，不計分。
words-event-passed = { $seat } 跳過。連續跳過：{ $passes } / { $players }。
words-event-timed-out = { $seat } 超時了。
words-event-all-passed = 所有人連續跳過，對局結束。
words-event-grid-full = 棋盤已滿，對局結束。
words-event-left = { $seat } 離開了，對局結束。

words-refusal-not-your-turn = 現在輪到 { $seat }，還沒輪到你。
words-refusal-vote-first = 要先等投票結束。
words-refusal-off-the-grid = 這一格不在棋盤上。
words-refusal-tile-taken = 這一格已經有字母了，請選空格。
words-refusal-not-a-letter = 請從 A 到 Z 選一個字母。
words-refusal-run-too-short =
    單字至少要 2 個字母，但{ $direction ->
        [down] 直向
       *[across] 橫向
    }只有 1 個。
words-refusal-not-claimed = 沒有人提報這個單字。
words-refusal-own-word = 不能為自己的單字投票。
words-refusal-already-voted = 這個單字你已經投過票了。
words-refusal-already-decided = 這個單字已經有結果了。

words-their-turn = 輪到 { $name }
words-pick-tile = 輪到你了：請選一格
words-pick-tile-or-end = 選一格，或跳過以結束對局
words-pick-empty-tile = 這格有字母了，請換一格
words-pick-letter = 接著選一個字母
words-pick-claims = 拼出單字了？勾選來提報
words-confirm = 準備好就放上去吧
words-your-vote = 請投票：這算單字嗎？
words-their-vote = 等待大家投票
words-is-it-a-word = 這算單字嗎？
words-ended-passed = 所有人連續跳過
words-ended-full = 棋盤已滿
words-ended-left = { $name } 離開了對局

words-board = 棋盤
words-tile = 第 { $row } 列，第 { $col } 欄
words-tile-letter = 第 { $row } 列，第 { $col } 欄：{ $letter }
words-across = 橫向
words-down = 直向

words-letters = 字母
words-zoom-in = 放大
words-zoom-out = 顯示整個棋盤
words-word-direction = { $direction }單字
words-no-run = 還沒有
words-claim = 提報{ $direction }的 { $word }
words-claim-worth = 提報{ $direction }，+{ $points }
words-place = 放上字母
words-place-and-claim = 放上並提報
words-pass = 跳過
words-no-tile = 請先在棋盤上選一格。
words-keys = 在棋盤上用方向鍵選格子、打字選字母，按 Enter 放上。按 Tab 可移到能提報的單字。

words-vote-on = 為{ $direction }的 { $word } 投票
words-claimed-by = { $name }，{ $direction }
words-accept = 同意
words-accept-word = 同意 { $word }
words-reject = 反對
words-reject-word = 反對 { $word }
words-vote-for = 同意
words-vote-against = 反對
words-vote-due = 還沒投票
words-worth = 可得 { $points } 分
words-accepted = 通過，+{ $points }
words-rejected = 未通過
words-expired = 已超時
words-undecided = 未表決

words-passes = 連續跳過：{ $passes } / { $players }。
words-passes-end = 所有人都跳過，對局就結束。
words-next-pass-ends = 再一人跳過，對局就結束。
words-your-pass-ends = 如果你也跳過，對局就結束。
