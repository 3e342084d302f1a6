crate::catalogue! {
    LIST_SEPARATOR: ", ", "、";
    EMPTY: "Type a number, such as 0.5, 1/3 or 5%.", "请输入一个数，例如 0.5、1/3 或 5%。";
    NOT_A_NUMBER: "This is not a number that can be read. Write it like 0.5, 1/3, sqrt(3), 5% or 1e-3.",
        "无法识别这个数。请写成 0.5、1/3、sqrt(3)、5% 或 1e-3 的形式。";
    AMBIGUOUS_COMMA: "The comma could mark thousands or decimals. Leave it out, or use a decimal point.",
        "逗号既可能是千位分隔符，也可能是小数点。请去掉逗号，或改用小数点。";
    DIVIDES_BY_ZERO: "This divides by zero. Change the denominator.", "除数不能为零，请修改分母。";
    NEGATIVE_ROOT: "A negative number has no square root. Check its sign.", "负数不能开平方，请检查正负号。";
    OUT_OF_RANGE: "This number is too large or too small. Keep its size between 1e-308 and 1e308.",
        "这个数太大或太小，绝对值应在 1e-308 与 1e308 之间。";
}
