diagram-png = 当前局面的图片
diagram-svg = 矢量图，放大也清晰
diagram-numbers = 从第几手开始标手数
diagram-first =
    .title = 留空则不标手数
    .placeholder = 不标
diagram-failed = 浏览器无法生成图片，请改用 .svg。
