## The sides, for SIDE($color). A language adds the forms that its grammar needs.

side-black = Чёрные
    .small = чёрные
    .of = чёрных
    .to = чёрным
    .with = чёрными
side-white = Белые
    .small = белые
    .of = белых
    .to = белым
    .with = белыми

## Rules, for NAME("rule", $id)

rule-freestyle = Фристайл
rule-standard = Гомоку (ровно 5)
rule-renju = Рэндзю
rule-caro = Каро
rule-caro-overline = Каро с длинным рядом

## Opening rules, for NAME("opening-rule", $id)

opening-rule-swap2 = Своп2
opening-rule-swap = Своп
opening-rule-pro = Про
opening-rule-long-pro = Лонг-про
opening-rule-taraguchi-10 = Тарагучи-10
opening-rule-soosorv-8 = Соосырв-8
opening-rule-yamaguchi = Ямагучи
opening-rule-rif = RIF

## The 26 openings, for NAME("opening", $name)

opening-kansei = 1-й вертикальный
opening-keigetsu = 2-й вертикальный
opening-sosei = 3-й вертикальный
opening-kagetsu = 4-й вертикальный
opening-zangetsu = 5-й вертикальный
opening-ugetsu = 6-й вертикальный
opening-kinsei = 7-й вертикальный
opening-shogetsu = 8-й вертикальный
opening-kyugetsu = 9-й вертикальный
opening-shingetsu = 10-й вертикальный
opening-zuisei = 11-й вертикальный
opening-sangetsu = 12-й вертикальный
opening-yusei = 13-й вертикальный
opening-chosei = 1-й диагональный
opening-kyogetsu = 2-й диагональный
opening-kosei = 3-й диагональный
opening-suigetsu = 4-й диагональный
opening-ryusei = 5-й диагональный
opening-ungetsu = 6-й диагональный
opening-hogetsu = 7-й диагональный
opening-rangetsu = 8-й диагональный
opening-gingetsu = 9-й диагональный
opening-myojo = 10-й диагональный
opening-shagetsu = 11-й диагональный
opening-meigetsu = 12-й диагональный
opening-suisei = 13-й диагональный
