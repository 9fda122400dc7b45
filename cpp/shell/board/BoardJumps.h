// Takes the cursor straight to a cell: by its name, by the piece on it, or as the last move's.
#pragma once

#include "services/time/Clock.h"
#include "shell/board/BoardReader.h"

namespace gameverse {

class BoardJumps : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use a guide's jumps")
    Q_PROPERTY(QString pieceLetters READ pieceLetters NOTIFY changed)

public:
    /// After this pause, a digit no longer adds to a number that had no letter before it.
    static constexpr std::chrono::seconds pauseBetweenNumbers{2};
    /// After a letter there is time to hear the cell on the way.
    static constexpr std::chrono::seconds pauseBetweenNames{10};

    /// What a number alone names.
    enum class Axis : std::uint8_t { Usual, Row, Column };

    BoardJumps(const Clock &clock, BoardInput &input, const BoardReader &reader, Readout &readout,
               QObject *parent = nullptr);

    QString pieceLetters() const;

    /// Takes one key of a cell's name, a piece's letter, or a choice from the tray.
    Q_INVOKABLE void type(const QString &typed);
    /// By the name of a cell, a row or a column. False, with a refusal, if the board has none such.
    bool toPlace(const QString &name, Axis axis = Axis::Usual);
    Q_INVOKABLE void toLastMove();
    /// The next, or with a negative step the one before.
    Q_INVOKABLE void toOwnPiece(int step);
    Q_INVOKABLE void toOtherPiece(int step);

Q_SIGNALS:
    void changed();
    /// The board is to take the focus, now that the cursor is there.
    void jumped();

private:
    /// What has been typed of a name so far.
    struct Name {
        std::string letter;
        std::string digits;
        Clock::Time typedAt{};
        std::optional<QString> tokenBefore; ///< If the letter has chosen from the tray.
    };

    Cell cursor() const { return {m_input.cursorColumn(), m_input.cursorRow()}; }
    bool isInTray(const QString &typed) const;
    void typeLetter(const QString &typed);
    void typeDigit(const std::string &digit);
    std::optional<Cell> placeCalled(const std::string &name, Axis axis = Axis::Usual) const;
    void toNextOf(const std::vector<Cell> &pieces, int step);
    void land(Cell cell);

    const Clock &m_clock;
    BoardInput &m_input;
    const BoardReader &m_reader;
    Readout &m_readout;
    Name m_name;
    Cell m_lastCursor;
};

} // namespace gameverse
