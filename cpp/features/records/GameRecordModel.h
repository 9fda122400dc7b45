// One game's statistics in depth, a table at a time, and the chart of its rating.
#pragma once

#include "features/records/Household.h"
#include "shell/models/ChoiceModel.h"
#include "shell/models/TableModel.h"
#include "shell/navigation/ScreenModel.h"

namespace gameverse {

struct RatingPointRow {
    Q_GADGET
    Q_PROPERTY(double along MEMBER along)
    Q_PROPERTY(double up MEMBER up)
    Q_PROPERTY(bool sure MEMBER sure)

public:
    double along = 0; ///< These run from 0 to 1.
    double up = 0;
    bool sure = false;
};

class GameRecordModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::ChoiceModel *view READ view CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *variant READ variant CONSTANT)
    Q_PROPERTY(gameverse::TableModel *table READ table CONSTANT)
    Q_PROPERTY(gameverse::RowModel *chart READ chart CONSTANT)
    Q_PROPERTY(QString gameName READ gameName CONSTANT)
    Q_PROPERTY(QString profileName READ profileName CONSTANT)
    Q_PROPERTY(bool byVariant READ isByVariant NOTIFY changed)
    Q_PROPERTY(QStringList chartRatings MEMBER m_chartRatings NOTIFY changed)
    Q_PROPERTY(QStringList chartDates MEMBER m_chartDates NOTIFY changed)
    Q_PROPERTY(QString chartSummary MEMBER m_chartSummary NOTIFY changed)

public:
    /// The empty key stands for all games.
    GameRecordModel(const Context &context, std::shared_ptr<const Household> household,
                    Profile profile, QString gameKey);

    ChoiceModel *view() { return &m_view; }
    ChoiceModel *variant() { return &m_variant; }
    TableModel *table() { return &m_table; }
    /// Empty but in the view of the rating.
    RowModel *chart() { return &m_chart; }
    QString gameName() const;
    QString profileName() const { return m_profile.name; }
    /// The view is of one variant, and there are others.
    bool isByVariant() const;

Q_SIGNALS:
    void changed();

private:
    const Statistics &statistics() const { return m_household->of(m_profile); }
    std::optional<Pool> pool() const;
    TableContents contents() const;
    void refresh();
    void plot(const RatingHistory &history);

    std::shared_ptr<const Household> m_household;
    Profile m_profile;
    QString m_gameKey;
    const GameEntry *m_game;
    ChoiceModel m_view{this};
    ChoiceModel m_variant{this};
    TableModel m_table{this};
    Rows<RatingPointRow> m_chart{this};
    QStringList m_chartRatings; // At the foot, the middle and the top.
    QStringList m_chartDates;   // The first and the last.
    QString m_chartSummary;
};

} // namespace gameverse
