## The sides, for SIDE($color). A language adds the forms that its grammar needs.

side-black = 黒
side-white = 白

## Rules, for NAME("rule", $id)

rule-freestyle = 自由五目
rule-standard = 五目（長連なし）
rule-renju = 連珠
rule-caro = カロ
rule-caro-overline = カロ（長連あり）

## Opening rules, for NAME("opening-rule", $id)

opening-rule-swap2 = スワップ2
opening-rule-swap = スワップ
opening-rule-pro = プロ
opening-rule-long-pro = ロングプロ
opening-rule-taraguchi-10 = タラグチ10
opening-rule-soosorv-8 = 四珠交替打ち（8題）
opening-rule-yamaguchi = 題数指定打ち
opening-rule-rif = 二題打ち（RIF）

## The 26 openings, for NAME("opening", $name)

opening-kansei = 寒星
opening-keigetsu = 渓月
opening-sosei = 疎星
opening-kagetsu = 花月
opening-zangetsu = 残月
opening-ugetsu = 雨月
opening-kinsei = 金星
opening-shogetsu = 松月
opening-kyugetsu = 丘月
opening-shingetsu = 新月
opening-zuisei = 瑞星
opening-sangetsu = 山月
opening-yusei = 遊星
opening-chosei = 長星
opening-kyogetsu = 峡月
opening-kosei = 恒星
opening-suigetsu = 水月
opening-ryusei = 流星
opening-ungetsu = 雲月
opening-hogetsu = 浦月
opening-rangetsu = 嵐月
opening-gingetsu = 銀月
opening-myojo = 明星
opening-shagetsu = 斜月
opening-meigetsu = 名月
opening-suisei = 彗星
