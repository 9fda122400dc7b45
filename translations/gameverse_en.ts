<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>BoardSpeech</name>
    <message numerus="yes">
        <source>%n legal move(s): %1.</source>
        <translation>
            <numerusform>%n legal move: %1.</numerusform>
            <numerusform>%n legal moves: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LibraryScreen</name>
    <message numerus="yes">
        <source>%n game(s), starting with %1.</source>
        <translation>
            <numerusform>%n game, starting with %1.</numerusform>
            <numerusform>%n games, starting with %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) won</source>
        <translation>
            <numerusform>%n round won</numerusform>
            <numerusform>%n rounds won</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatisticsFacts</name>
    <message numerus="yes">
        <source>Last %n: %1 won, %2 lost, %3 drawn.</source>
        <translation>
            <numerusform>Last %n: %1 won, %2 lost, %3 drawn.</numerusform>
            <numerusform>Last %n: %1 won, %2 lost, %3 drawn.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TimerRing</name>
    <message numerus="yes">
        <source>%n second(s) left.</source>
        <translation>
            <numerusform>%n second left.</numerusform>
            <numerusform>%n seconds left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::BoardInput</name>
    <message numerus="yes">
        <source>%1 picked: %n move(s).</source>
        <translation>
            <numerusform>%1 picked: %n move.</numerusform>
            <numerusform>%1 picked: %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::ExportModel</name>
    <message numerus="yes">
        <source>%n match(es) written to %1.</source>
        <translation>
            <numerusform>%n match written to %1.</numerusform>
            <numerusform>%n matches written to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::MatchModel</name>
    <message numerus="yes">
        <source>%1 · %n drawn</source>
        <translation>
            <numerusform>%1 · %n drawn</numerusform>
            <numerusform>%1 · %n drawn</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::MatchRecorder</name>
    <message numerus="yes">
        <source>%n match(es) not saved. %1</source>
        <translation>
            <numerusform>%n match not saved. %1</numerusform>
            <numerusform>%n matches not saved. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::ReplayModel</name>
    <message numerus="yes">
        <source>Review done: %n move(s) threw away a win or a draw.</source>
        <translation>
            <numerusform>Review done: %n move threw away a win or a draw.</numerusform>
            <numerusform>Review done: %n moves threw away a win or a draw.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) could not be judged.</source>
        <translation>
            <numerusform>%n move could not be judged.</numerusform>
            <numerusform>%n moves could not be judged.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::SubwordsModel</name>
    <message numerus="yes">
        <source>%n second(s) left.</source>
        <translation>
            <numerusform>%n second left.</numerusform>
            <numerusform>%n seconds left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::SubwordsNarrator</name>
    <message numerus="yes">
        <source>You have %n second(s) from when the letters appear.</source>
        <translation>
            <numerusform>You have %n second from when the letters appear.</numerusform>
            <numerusform>You have %n seconds from when the letters appear.</numerusform>
        </translation>
    </message>
</context>
</TS>
