## The sides, for SIDE($color). A language adds the forms that its grammar needs.

side-black = 黑方
side-white = 白方

## Rules, for NAME("rule", $id)

rule-freestyle = 无禁手
rule-standard = 标准（长连不胜）
rule-renju = 连珠（有禁手）
rule-caro = Caro
rule-caro-overline = Caro（长连可胜）

## Opening rules, for NAME("opening-rule", $id)

opening-rule-swap2 = Swap2
opening-rule-swap = 三手交换
opening-rule-pro = Pro
opening-rule-long-pro = Long Pro
opening-rule-taraguchi-10 = 塔拉山口-10
opening-rule-soosorv-8 = 索索夫-8
opening-rule-yamaguchi = 山口规则
opening-rule-rif = RIF（五手两打）

## The 26 openings, for NAME("opening", $name)

opening-kansei = 寒星
opening-keigetsu = 溪月
opening-sosei = 疏星
opening-kagetsu = 花月
opening-zangetsu = 残月
opening-ugetsu = 雨月
opening-kinsei = 金星
opening-shogetsu = 松月
opening-kyugetsu = 丘月
opening-shingetsu = 新月
opening-zuisei = 瑞星
opening-sangetsu = 山月
opening-yusei = 游星
opening-chosei = 长星
opening-kyogetsu = 峡月
opening-kosei = 恒星
opening-suigetsu = 水月
opening-ryusei = 流星
opening-ungetsu = 云月
opening-hogetsu = 浦月
opening-rangetsu = 岚月
opening-gingetsu = 银月
opening-myojo = 明星
opening-shagetsu = 斜月
opening-meigetsu = 名月
opening-suisei = 彗星
