hand-in = 提交
hand-in-note = 将生成一个发给老师的链接，内含你的名字和每道题的首次解答。之后可以再次提交。
hand-in-no-name = 请输入名字，好让老师知道是谁的作业。
hand-in-shortened = 最长的几次解答只发送总数，不含走法。
class = 我的班级
class-note = 在一张表中查看学生提交的结果
class-how = 制作题包，把链接或二维码发给全班。学生做完后在题目列表中选择“提交”，把链接发给你。将这些链接添加到“我的班级”即可查看大家的成绩。除非有人发送，任何内容都不会离开设备。
class-add = 添加链接
class-field = 粘贴任意数量的学生链接，带上前后的消息也可以
class-no-links = 这里没有通过“提交”生成的链接。
class-read = 已读取链接：{ $count }。
class-damaged = 因不完整或损坏而略过：{ $count }。
class-count = 学生：{ $count }
class-solved = 已解开
class-replayed = 走法已核实
seconds = 秒
save-csv = CSV
class-watch = 再看一遍
class-work =
    { $is-done ->
        [yes] 已解开。
       *[no] 未解开。
    }共 { $moves } 步，用时 { $time }，{ $text }。
class-key = 每格显示总步数和用时。灯泡表示用过辅助，叉号表示未解开。走法经过重放核实；用时和辅助以学生发送的为准。
class-unproved = 带 * 的解答没有附上走法，例如过长或在题包之外解开的。
class-hardest = 最难
hand-in-paste = 现在把它粘贴到发给老师的消息里。
class-challenges = 来自“{ share }”而非“{ hand-in }”，已略过：{ $text }。
class-choose = 选择一格可观看解答。
