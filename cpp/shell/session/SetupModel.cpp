#include "shell/session/SetupModel.h"

#include "formats/GameFile.h"
#include "match/Commentary.h"
#include "services/text/Translation.h"
#include "shell/data/DataFileModel.h"
#include "shell/data/Preferences.h"
#include "shell/session/HouseholdRatings.h"
#include "shell/session/Launcher.h"
#include "shell/session/SetupOptions.h"
#include "study/Lessons.h"

namespace gameverse {
namespace {

constexpr QLatin1String computerKey("computer");
constexpr QLatin1String lotKey("lot");

} // namespace

SetupModel::SetupModel(const Context &context, const GameEntry &game, Form form)
    : ScreenModel(context, "shell/Setup")
    , m_game(game)
    , m_lineup(context.profiles, form.mostTeams > 0 ? form.mostTeams : (form.hasTwoSeats ? 2 : 0),
               form.mostTeams > 0 ? "team" : "player", this)
    , m_form(std::move(form))
{
    m_playersLevel.setObjectName("playersLevel");
    m_level.setObjectName("level");
    m_side.setObjectName("side");
    m_variant.setObjectName("variant");
    m_format.setObjectName("format");
    m_clock.setObjectName("clock");
    m_rated.setObjectName("rated");
    connect(&m_variant, &ChoiceModel::chosen, this,
            [this] { m_odds.fitTo(m_game, m_variant.key().toStdString()); });
    connect(&m_variant, &ChoiceModel::indexChanged, this, [this] {
        for (LevelChoice *level : {&m_playersLevel, &m_level}) {
            if (level->rungCount() > 0)
                level->offerIn(m_variant.key().toStdString(), level->key());
        }
    });
    connect(&m_level, &ChoiceModel::chosen, this, [this] {
        if (isLevelMatched())
            m_lineup.seat(1)->player()->chooseKey(computerKey);
    });
    for (const ChoiceModel *choice : {&m_variant, m_odds.handicap()})
        connect(choice, &ChoiceModel::chosen, this, [this] { offerSides(m_side.key()); });
    connect(&m_lineup, &Lineup::renamed, this, &SetupModel::edited);
    connect(&context.ratings, &HouseholdRatings::changed, this, &SetupModel::refresh);
    // The screen may have opened before the profile and the remembered choices were known.
    connect(&context.dataFile, &DataFileModel::opened, this, [this] {
        if (m_isUntouched)
            reset();
    });
}

void SetupModel::open()
{
    for (const ChoiceModel *choice : findChildren<ChoiceModel *>())
        connect(choice, &ChoiceModel::chosen, this, &SetupModel::edited);
    reset();
}

void SetupModel::reset()
{
    offerChoices();
    edited();
    m_isUntouched = true;
}

void SetupModel::offer(ChoiceModel &choice, QList<ChoiceModel::Option> options,
                       const QString &usual)
{
    choice.offer(std::move(options), {remembered(choice), usual});
}

QString SetupModel::remembered(const ChoiceModel &choice) const
{
    return m_context.preferences.value(preferenceFor(choice.objectName()));
}

void SetupModel::offerChoices()
{
    offer(m_variant, variantOptionsOf(m_game), toQString(m_game.defaultVariant()));
    m_lineup.offer([this](int seat) {
        SeatChoice::Offer offer = offerFor(seat);
        const ChoiceModel &player = *m_lineup.seat(seat)->player();
        // Whoever played first last time, a match is not to count for them by oversight.
        offer.wantedKeys = seat == 0 ? QStringList{m_lineup.ownKey()}
                                     : QStringList{remembered(player), matchedKey};
        if (const QString name = preferenceFor(player.objectName() + "Name");
            m_context.preferences.contains(name))
            offer.guestName = m_context.preferences.value(name);
        return offer;
    });
    if (hasTwoSeats()) {
        for (LevelChoice *level : {&m_playersLevel, &m_level})
            level->offerIn(m_variant.key().toStdString(), remembered(*level));
    }
    m_odds.offer(m_game, m_variant.key().toStdString(),
                 std::bind_front(&SetupModel::remembered, this));
    m_ownClock.offer(m_game, std::bind_front(&SetupModel::remembered, this));
    QList<ChoiceModel::Option> clocks = optionsFor(m_game.clocks);
    if (!m_ownClock.minutes()->names().isEmpty())
        clocks.append({ClockChoices::key, tr("Other")});
    offer(m_clock, clocks, toQString(m_game.usualClock));
    if (!isPlayedAlone())
        offer(m_rated, ratedOptions());

    QList<ChoiceModel::Option> formats;
    for (const MatchFormat format : m_game.formats)
        formats.append({toQString(keyOf(format)), translated(nameOf(format))});
    offer(m_format, formats);
    offerSides(remembered(m_side));
}

SeatChoice::Offer SetupModel::offerFor(int seat) const
{
    SeatChoice::Offer offer{.computers = {{computerKey, tr("Computer")}},
                            .guestName = seat == 0 ? tr("Guest") : tr("Player 2"),
                            .computerName = tr("Computer")};
    if (seat > 0)
        offer.computers.prepend(matchedOption());
    return offer;
}

ChoiceModel::Option SetupModel::matchedOption()
{
    return {matchedKey, tr("Match My Level")};
}

void SetupModel::offerSides(const QString &preferredKey)
{
    if (!m_game.traits.hasChoiceOfSide || !hasTwoSeats())
        return;
    QList<ChoiceModel::Option> sides =
        optionsFor(m_game.sidesIn(m_variant.key().toStdString()), starter());
    sides.append({lotKey, tr("By lot")});
    m_side.offer(sides, {preferredKey});
}

QString SetupModel::preferenceFor(const QString &name) const
{
    return m_context.profiles.ownPreference(QStringLiteral("setup.%1.%2").arg(gameKey(), name));
}

QString SetupModel::gameKey() const
{
    return toQString(m_game.key);
}

QString SetupModel::title() const
{
    return translated(m_game.name);
}

bool SetupModel::canBeLearned() const
{
    return !lessonOf(m_game.key).empty();
}

bool SetupModel::hasFileFormat() const
{
    return fileFormatOf(m_game.key).has_value();
}

QString SetupModel::variantLabel() const
{
    return m_form.variantLabel.isEmpty() ? tr("Variant") : m_form.variantLabel;
}

QStringList SetupModel::rules() const
{
    QStringList paragraphs = translated(rulesOf(m_game, m_variant.key().toStdString()));
    if (!m_game.bestPlay.isEmpty())
        paragraphs << translated(m_game.bestPlay);
    return paragraphs;
}

const Opponent *SetupModel::chosenComputer() const
{
    return isAgainstComputer() ? m_level.opponent() : nullptr;
}

const Opponent &SetupModel::equalRung(const QList<Seat> &players) const
{
    return m_context.ratings.equalRung(players, Pool(m_game, m_variant.key().toStdString()));
}

QString SetupModel::levelName() const
{
    const Opponent *chosen = chosenComputer();
    return chosen != nullptr ? translated(nameOf(chosen->grade())) : QString();
}

QString SetupModel::opponent() const
{
    const Opponent *chosen = chosenComputer();
    if (chosen == nullptr)
        return {};
    const QString scale = m_game.protocol == Protocol::Uci
        ? tr("Its rating is tied to Stockfish's Elo levels.")
        : tr("Its rating is on our own scale, where random moves have 400.");
    return paragraphOf(
        {translated(chosen->description),
         chosen->rating && m_game.isBoardGame() ? scale : QString(),
         isLevelMatched()
             ? tr("Match My Level chose it, from your rated matches, as the nearest to an "
                  "even game.")
             : QString()});
}

QString SetupModel::variantNote() const
{
    const Variant *variant = m_game.findVariant(m_variant.key().toStdString());
    return variant != nullptr && hasFileFormat() ? translated(variant->rule) : QString();
}

bool SetupModel::isAgainstComputer() const
{
    return hasTwoSeats() && m_lineup.seat(1)->isComputer();
}

bool SetupModel::isLevelMatched() const
{
    return hasTwoSeats() && m_lineup.seat(1)->key() == matchedKey;
}

void SetupModel::refresh()
{
    if (isLevelMatched())
        m_level.offerIn(m_variant.key().toStdString(),
                        toQString(keyOf(equalRung(m_lineup.players(1)).grade())));
    Q_EMIT changed();
}

void SetupModel::edited()
{
    m_isUntouched = false;
    m_problem.clear();
    refresh();
}

void SetupModel::start()
{
    if (!check())
        return;
    rememberChoices();
    if (m_context.kept.has(gameKey()))
        openDialog("replace");
    else
        launch();
}

void SetupModel::launch()
{
    MatchPlan chosen = plan();
    chosen.isRated = m_rated.index() == 0 && chosen.canBeRated();
    if (m_side.key() == lotKey && m_context.seeds.below(2) == 1)
        chosen.exchangeSides();
    m_context.launcher.start(*this, chosen);
}

void SetupModel::practise()
{
    m_context.launcher.start(*this, {.game = &m_game, .isPractice = true});
}

QString SetupModel::keptSummary() const
{
    return m_context.kept.summaries().value(gameKey()).toString();
}

bool SetupModel::isKeptRated() const
{
    return m_context.kept.isRated(gameKey());
}

void SetupModel::continueKept()
{
    m_context.launcher.resume(gameKey());
}

void SetupModel::replaceKept()
{
    if (isKeptRated())
        return;
    closeDialogs();
    if (const std::optional<KeptMatch> stored = m_context.kept.takeUp(gameKey()))
        m_context.kept.discard(stored->uid);
    launch();
}

void SetupModel::rememberChoices()
{
    for (const ChoiceModel *choice : findChildren<ChoiceModel *>()) {
        if (choice->names().size() > 1 && !choice->objectName().isEmpty())
            m_context.preferences.set(preferenceFor(choice->objectName()), choice->key());
    }
    for (int number = 0; number < seatCount(); ++number) {
        if (SeatChoice &seat = *m_lineup.seat(number); seat.isGuest())
            m_context.preferences.set(preferenceFor(seat.player()->objectName() + "Name"),
                                      seat.guestName().trimmed());
    }
}

bool SetupModel::refuse(const QString &control, const QString &problem)
{
    m_problem = problem;
    Q_EMIT changed();
    Q_EMIT refused(control);
    complain(problem);
    return false;
}

bool SetupModel::check()
{
    const std::optional<Lineup::Problem> problem = m_lineup.check(seatCount());
    return !problem || refuse(problem->control, problem->text);
}

MatchPlan SetupModel::plan() const
{
    MatchPlan plan{.game = &m_game,
                   .variant = m_variant.key().toStdString(),
                   .format = m_game.formats.at(static_cast<std::size_t>(m_format.index())),
                   .clock =
                       hasOwnClock() ? m_ownClock.control().key() : m_clock.key().toStdString()};
    plan.options = m_game.optionsWith(plan.clock, m_odds.handicapKey(), m_odds.komiKey());
    if (!hasTwoSeats())
        return plan;
    const QList<Seat> players = m_lineup.players(2);
    Seats seats{players[0], players[1]};
    if (m_lineup.seat(0)->isComputer())
        seats.first.computer = m_playersLevel.opponent();
    seats.second.computer = chosenComputer();
    seats.second.matchesLevel = isLevelMatched();
    plan.seat(seats);
    if (m_side.index() == 1)
        plan.exchangeSides();
    return plan;
}

} // namespace gameverse
