// A game's variants, clocks and sides as options to choose from.
#pragma once

#include "core/GameEntry.h"
#include "shell/models/ChoiceModel.h"

namespace gameverse {

QList<ChoiceModel::Option> optionsFor(const std::vector<Variant> &variants);
/// Boards that go by their size come from small to large, whichever is the default.
QList<ChoiceModel::Option> variantOptionsOf(const GameEntry &game);
QList<ChoiceModel::Option> numberOptions(int least, int most);
/// Such as "Computer: Easy".
ChoiceModel::Option computerOption(Level level);
/// Rated comes first.
QList<ChoiceModel::Option> ratedOptions();
/// The one that starts says so.
QList<ChoiceModel::Option> optionsFor(const PerSide<SideEntry> &sides, Turn starter);

} // namespace gameverse
