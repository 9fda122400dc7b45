#include "shell/session/SetupOptions.h"

#include "services/text/Formats.h"
#include "services/text/Translation.h"

#include <QCoreApplication>

namespace gameverse {

QList<ChoiceModel::Option> optionsFor(const std::vector<Variant> &variants)
{
    QList<ChoiceModel::Option> options;
    for (const Variant &variant : variants)
        options.append(
            {toQString(variant.key), translated(variant.name), translated(variant.name.aloud())});
    return options;
}

QList<ChoiceModel::Option> variantOptionsOf(const GameEntry &game)
{
    QList<ChoiceModel::Option> options = optionsFor(game.variants);
    std::ranges::stable_sort(options, {},
                             [](const ChoiceModel::Option &option) { return option.key.toInt(); });
    return options;
}

QList<ChoiceModel::Option> numberOptions(int least, int most)
{
    QList<ChoiceModel::Option> options;
    for (int number = least; number <= most; ++number)
        options.append({QString::number(number), Formats::number(number)});
    return options;
}

ChoiceModel::Option computerOption(Level level)
{
    return {
        toQString(keyOf(level)),
        QCoreApplication::translate("SetupModel", "Computer: %1").arg(translated(nameOf(level)))};
}

QList<ChoiceModel::Option> ratedOptions()
{
    return {{"rated", QCoreApplication::translate("SetupModel", "Rated")},
            {"unrated", QCoreApplication::translate("SetupModel", "Unrated")}};
}

QList<ChoiceModel::Option> optionsFor(const PerSide<SideEntry> &sides, Turn starter)
{
    QList<ChoiceModel::Option> options;
    for (const Side side : bothSides) {
        const QString name = translated(sides[side].name);
        options.append({toQString(keyOf(turnOf(side))),
                        starter == turnOf(side)
                            ? QCoreApplication::translate("SetupModel", "%1 (starts)").arg(name)
                            : name});
    }
    return options;
}

} // namespace gameverse
