// The achievements of the profile whose statistics are open, narrowed by a filter.
#pragma once

#include "features/records/StatisticsModel.h"
#include "shell/models/ChoiceModel.h"

namespace gameverse {

struct AchievementRow {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString condition MEMBER condition)
    Q_PROPERTY(QString standing MEMBER standing)
    Q_PROPERTY(bool unlocked MEMBER unlocked)
    Q_PROPERTY(double share MEMBER share)

public:
    QString name;
    QString condition;
    QString standing; ///< When it was unlocked, or how far it has come.
    bool unlocked = false;
    double share = -1; ///< Of its target; negative where there is no progress to show.
};

class AchievementsModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::ChoiceModel *filter READ filter CONSTANT)
    Q_PROPERTY(gameverse::RowModel *rows READ rows CONSTANT)
    Q_PROPERTY(int unlockedCount READ unlockedCount CONSTANT)
    Q_PROPERTY(int total READ total CONSTANT)

public:
    AchievementsModel(const Context &context, const StatisticsModel &source);

    ChoiceModel *filter() { return &m_filter; }
    RowModel *rows() { return &m_rows; }
    int unlockedCount() const { return m_source.unlockedCount(); }
    static int total() { return StatisticsModel::achievementCount(); }

private:
    void refresh();
    AchievementRow rowOf(const Achievement &achievement) const;

    const StatisticsModel &m_source;
    ChoiceModel m_filter{this};
    Rows<AchievementRow> m_rows{this};
};

} // namespace gameverse
