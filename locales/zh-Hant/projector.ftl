volume = 音量
podium-points = { $points } 分
