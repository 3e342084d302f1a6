bayes_text::catalogue! {
    NO_SUCH_FIELD: "This edit does not apply to the scenario. Check its path and its option.",
        "此修改不适用于当前场景，请检查路径和选项。";
    LAST_ONE: "This is the last one. Add another before removing it.", "这是最后一个，请先添加新的再删除。";
    OWN_DATA: "Your own samples do not fit this change. Remove the samples first.", "你导入的样本与此修改不符，请先移除样本。";
    ONLY_GAUSSIANS: "Only normal classes and binary features extend to more features. Make every class normal first.",
        "只有正态分布和二值特征可以增加维数，请先把各类改为正态分布。";
    STEMS: "ABCDEFGHIJ", "甲乙丙丁戊己庚辛壬癸";
    LETTERED: "{0}", "{0}类";
}
