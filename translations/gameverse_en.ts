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
    <name>Clock</name>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Draughts</name>
    <message numerus="yes">
        <source>The lone king held out for %n move(s).</source>
        <translation>
            <numerusform>The lone king held out for %n move.</numerusform>
            <numerusform>The lone king held out for %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each side made %n move(s) with kings only, and took nothing.</source>
        <translation>
            <numerusform>Each side made %n move with kings only, and took nothing.</numerusform>
            <numerusform>Each side made %n moves with kings only, and took nothing.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message numerus="yes">
        <source>The game has more than %n move(s).</source>
        <translation>
            <numerusform>The game has more than %n move.</numerusform>
            <numerusform>The game has more than %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n game(s) of a file are read.</source>
        <translation>
            <numerusform>Only the first game of a file is read.</numerusform>
            <numerusform>Only the first %n games of a file are read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FrameRows</name>
    <message numerus="yes">
        <source>%n other line(s)</source>
        <translation>
            <numerusform>%Ln other line</numerusform>
            <numerusform>%Ln other lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameListing</name>
    <message numerus="yes">
        <source>Game %1: %2. %3. %n move(s).</source>
        <translation>
            <numerusform>Game %1: %2. %3. %n move.</numerusform>
            <numerusform>Game %1: %2. %3. %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Go</name>
    <message numerus="yes">
        <source>Takes %n stone(s): %1.</source>
        <translation>
            <numerusform>Takes %Ln stone: %1.</numerusform>
            <numerusform>Takes %Ln stones: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GoldRunner</name>
    <message numerus="yes">
        <source>Guard %1, trapped for %n step(s).</source>
        <translation>
            <numerusform>Guard %1, trapped for %Ln step.</numerusform>
            <numerusform>Guard %1, trapped for %Ln steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Guard trapped for %n step(s).</source>
        <translation>
            <numerusform>Guard trapped for %Ln step.</numerusform>
            <numerusform>Guard trapped for %Ln steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message numerus="yes">
        <source>It saves %n stone(s) from atari.</source>
        <translation>
            <numerusform>It saves %n stone from atari.</numerusform>
            <numerusform>It saves %n stones from atari.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It captures %n stone(s).</source>
        <translation>
            <numerusform>It captures %n stone.</numerusform>
            <numerusform>It captures %n stones.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message numerus="yes">
        <source>A name can be at most %n character(s) long.</source>
        <translation>
            <numerusform>A name can be at most %n character long.</numerusform>
            <numerusform>A name can be at most %n characters long.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OnlineMatchWords</name>
    <message numerus="yes">
        <source>%Ln drawn.</source>
        <translation>
            <numerusform>%Ln draw.</numerusform>
            <numerusform>%Ln draws.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OnlineWords</name>
    <message numerus="yes">
        <source>Starts within %Ln minute(s)</source>
        <translation>
            <numerusform>Starts within %Ln minute</numerusform>
            <numerusform>Starts within %Ln minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message numerus="yes">
        <source>The cell under &quot;%1&quot; is longer than %n character(s).</source>
        <translation>
            <numerusform>The cell under &quot;%1&quot; is longer than %n character.</numerusform>
            <numerusform>The cell under &quot;%1&quot; is longer than %n characters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more bad row(s).</source>
        <translation>
            <numerusform>And %n more bad row.</numerusform>
            <numerusform>And %n more bad rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more notice(s).</source>
        <translation>
            <numerusform>And %Ln more notice.</numerusform>
            <numerusform>And %Ln more notices.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message numerus="yes">
        <source>Win in %n move(s).</source>
        <translation>
            <numerusform>Win in %n move.</numerusform>
            <numerusform>Win in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Capture in %n move(s).</source>
        <translation>
            <numerusform>Capture in %n move.</numerusform>
            <numerusform>Capture in %n moves.</numerusform>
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
    <name>SoloFacts</name>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n question</numerusform>
            <numerusform>%n questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Number %1: %Ln point(s), %2, %3.</source>
        <translation>
            <numerusform>Number %1: %Ln point, %2, %3.</numerusform>
            <numerusform>Number %1: %Ln points, %2, %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatisticsFacts</name>
    <message numerus="yes">
        <source>Last %n: %1 won, %2 lost, %3 drawn.</source>
        <translation>
            <numerusform>Last match: %1 won, %2 lost, %3 drawn.</numerusform>
            <numerusform>Last %n: %1 won, %2 lost, %3 drawn.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Subwords</name>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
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
    <name>Trivia</name>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TriviaWords</name>
    <message numerus="yes">
        <source>%n step(s) from the hub.</source>
        <translation>
            <numerusform>%n step from the hub.</numerusform>
            <numerusform>%n steps from the hub.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) from the wedge for %1.</source>
        <translation>
            <numerusform>%n step from the wedge for %1.</numerusform>
            <numerusform>%n steps from the wedge for %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rolls %2. Choose from %n space(s).</source>
        <translation>
            <numerusform>%1 rolls %2. Choose from %n space.</numerusform>
            <numerusform>%1 rolls %2. Choose from %n spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more to win.</source>
        <translation>
            <numerusform>%n more to win.</numerusform>
            <numerusform>%n more to win.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wedge(s)</source>
        <translation>
            <numerusform>%n wedge</numerusform>
            <numerusform>%n wedges</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::BoardSetup</name>
    <message numerus="yes">
        <source>You play on from a file&apos;s game, after %n move(s). The result is not recorded.</source>
        <translation>
            <numerusform>You play on from a file&apos;s game, after %n move. The result is not recorded.</numerusform>
            <numerusform>You play on from a file&apos;s game, after %n moves. The result is not recorded.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::Calls</name>
    <message numerus="yes">
        <source>Your tournament game is ready. You have %Ln second(s) to come.</source>
        <translation>
            <numerusform>Your tournament game is ready. You have %Ln second to come.</numerusform>
            <numerusform>Your tournament game is ready. You have %Ln seconds to come.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::EngineOptionsModel</name>
    <message numerus="yes">
        <source>The engine has %n option(s).</source>
        <translation>
            <numerusform>The engine has %n option.</numerusform>
            <numerusform>The engine has %n options.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::EngineSetup</name>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::ExternalEngine</name>
    <message numerus="yes">
        <source>It gave no answer to “%1” in %n second(s).</source>
        <translation>
            <numerusform>It gave no answer to “%1” in %n second.</numerusform>
            <numerusform>It gave no answer to “%1” in %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::GameFileModel</name>
    <message numerus="yes">
        <source>%n game(s).</source>
        <translation>
            <numerusform>%n game.</numerusform>
            <numerusform>%n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more cannot be read.</source>
        <translation>
            <numerusform>%n more cannot be read.</numerusform>
            <numerusform>%n more cannot be read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::GameRecordModel</name>
    <message numerus="yes">
        <source>Rating %1, after %n rated match(es).</source>
        <translation>
            <numerusform>Rating %1, after %n rated match.</numerusform>
            <numerusform>Rating %1, after %n rated matches.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::HistoryModel</name>
    <message numerus="yes">
        <source>%n match(es) written to %1.</source>
        <translation>
            <numerusform>%n match written to %1.</numerusform>
            <numerusform>%n matches written to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::HomeModel</name>
    <message numerus="yes">
        <source>%n rated match(es)</source>
        <translation>
            <numerusform>%Ln rated match</numerusform>
            <numerusform>%Ln rated matches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::LibraryModel</name>
    <message numerus="yes">
        <source>%n game(s), starting with %1.</source>
        <translation>
            <numerusform>%n game, starting with %1.</numerusform>
            <numerusform>%n games, starting with %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::LobbyModel</name>
    <message numerus="yes">
        <source>%n new game(s) can be joined.</source>
        <translation>
            <numerusform>%n new game can be joined.</numerusform>
            <numerusform>%n new games can be joined.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) to join.</source>
        <translation>
            <numerusform>%n game to join.</numerusform>
            <numerusform>%n games to join.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) to watch.</source>
        <translation>
            <numerusform>%n game to watch.</numerusform>
            <numerusform>%n games to watch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more game(s) not shown.</source>
        <translation>
            <numerusform>%n more game not shown.</numerusform>
            <numerusform>%n more games not shown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other player(s) here.</source>
        <translation>
            <numerusform>%Ln other player here.</numerusform>
            <numerusform>%Ln other players here.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::MatchNarrator</name>
    <message numerus="yes">
        <source>%1 has %n second(s) left.</source>
        <translation>
            <numerusform>%1 has %n second left.</numerusform>
            <numerusform>%1 has %n seconds left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then %n period(s) of byo-yomi.</source>
        <translation>
            <numerusform>Then %n period of byo-yomi.</numerusform>
            <numerusform>Then %n periods of byo-yomi.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::MatchPresenter</name>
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
    <name>gameverse::NearbyModel</name>
    <message numerus="yes">
        <source>%Ln game(s) nearby.</source>
        <translation>
            <numerusform>%Ln game nearby.</numerusform>
            <numerusform>%Ln games nearby.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::NewServerTournamentModel</name>
    <message numerus="yes">
        <source>In %Ln minute(s)</source>
        <translation>
            <numerusform>In %Ln minute</numerusform>
            <numerusform>In %Ln minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::NewTournamentModel</name>
    <message numerus="yes">
        <source>There will be %n round(s).</source>
        <translation>
            <numerusform>There will be %n round.</numerusform>
            <numerusform>There will be %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n round(s), there is no room for more games than that.</source>
        <translation>
            <numerusform>With %n round, there is no room for more games than that.</numerusform>
            <numerusform>With %n rounds, there is no room for more games than that.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::OnlineSession</name>
    <message numerus="yes">
        <source>The connection to the referee is lost. Trying again for %n more second(s).</source>
        <translation>
            <numerusform>The connection to the referee is lost. Trying again for %n more second.</numerusform>
            <numerusform>The connection to the referee is lost. Trying again for %n more seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has lost the connection, and has %n second(s) to come back.</source>
        <translation>
            <numerusform>%1 has lost the connection, and has %n second to come back.</numerusform>
            <numerusform>%1 has lost the connection, and has %n seconds to come back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::PackPreviewModel</name>
    <message numerus="yes">
        <source>%n question(s) can be imported.</source>
        <translation>
            <numerusform>%Ln question can be imported.</numerusform>
            <numerusform>%Ln questions can be imported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) cannot be read.</source>
        <translation>
            <numerusform>%Ln row cannot be read.</numerusform>
            <numerusform>%Ln rows cannot be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is imported, with %n question(s), and chosen for the next game.</source>
        <translation>
            <numerusform>%1 is imported, with %n question, and chosen for the next game.</numerusform>
            <numerusform>%1 is imported, with %n questions, and chosen for the next game.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::PairingModel</name>
    <message numerus="yes">
        <source>You win by forfeit unless they come within %Ln second(s).</source>
        <translation>
            <numerusform>You win by forfeit unless they come within %Ln second.</numerusform>
            <numerusform>You win by forfeit unless they come within %Ln seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::ReviewModel</name>
    <message numerus="yes">
        <source>%n move(s) could not be judged.</source>
        <translation>
            <numerusform>%n move could not be judged.</numerusform>
            <numerusform>%n moves could not be judged.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>%n blunder</numerusform>
            <numerusform>%n blunders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n mistake</numerusform>
            <numerusform>%n mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n inaccurate move(s)</source>
        <translation>
            <numerusform>%n inaccuracy</numerusform>
            <numerusform>%n inaccuracies</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::ServerTournamentModel</name>
    <message numerus="yes">
        <source>You have %Ln second(s) to come.</source>
        <translation>
            <numerusform>You have %Ln second to come.</numerusform>
            <numerusform>You have %Ln seconds to come.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::SetAsideModel</name>
    <message numerus="yes">
        <source>Its last %n step(s) could not be recovered.</source>
        <translation>
            <numerusform>Its last step could not be recovered.</numerusform>
            <numerusform>Its last %n steps could not be recovered.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::StallWatch</name>
    <message numerus="yes">
        <source>Make your first move within %Ln second(s), or you lose.</source>
        <translation>
            <numerusform>Make your first move within %Ln second, or you lose.</numerusform>
            <numerusform>Make your first move within %Ln seconds, or you lose.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move within %Ln second(s), or %1 may claim the game.</source>
        <translation>
            <numerusform>Move within %Ln second, or %1 may claim the game.</numerusform>
            <numerusform>Move within %Ln seconds, or %1 may claim the game.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is warned, and has %Ln second(s) to move.</source>
        <translation>
            <numerusform>%1 is warned, and has %Ln second to move.</numerusform>
            <numerusform>%1 is warned, and has %Ln seconds to move.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You can warn %1 in %Ln second(s).</source>
        <translation>
            <numerusform>You can warn %1 in %Ln second.</numerusform>
            <numerusform>You can warn %1 in %Ln seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::StudyModel</name>
    <message numerus="yes">
        <source>%n mistake(s) from your reviews to put right.</source>
        <translation>
            <numerusform>%n mistake from your reviews to put right.</numerusform>
            <numerusform>%n mistakes from your reviews to put right.</numerusform>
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
<context>
    <name>gameverse::SubwordsSession</name>
    <message numerus="yes">
        <source>%n second(s) left.</source>
        <translation>
            <numerusform>%n second left.</numerusform>
            <numerusform>%n seconds left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::TournamentsModel</name>
    <message numerus="yes">
        <source>%1: %2. %3, with %n player(s). Last played %4.</source>
        <translation>
            <numerusform>%1: %2. %3, with %n player. Last played %4.</numerusform>
            <numerusform>%1: %2. %3, with %n players. Last played %4.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::TriviaSession</name>
    <message numerus="yes">
        <source>%n second(s) left.</source>
        <translation>
            <numerusform>%n second left.</numerusform>
            <numerusform>%n seconds left.</numerusform>
        </translation>
    </message>
</context>
</TS>
