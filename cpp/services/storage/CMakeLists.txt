# The only target that links Qt Sql, so SQL anywhere else fails to build.
add_library(gameverse_storage STATIC
    AchievementRepository.cpp
    AnalysisRepository.cpp
    AskedRepository.cpp
    Backup.cpp
    Database.cpp
    DataFile.cpp
    DataPlace.cpp
    EvaluationJson.cpp
    ExportFile.cpp
    FinishedMatch.cpp
    HistoryCsv.cpp
    KeptLines.cpp
    KeptMatchRepository.cpp
    MatchRepository.cpp
    OnlineTournamentJson.cpp
    ProfileRepository.cpp
    PuzzleRepository.cpp
    Recording.cpp
    RecordJson.cpp
    RefereeFile.cpp
    RefereeSchema.cpp
    ReviewRepository.cpp
    SafeFile.cpp
    Schema.cpp
    SchemaStep6.cpp
    SeatFolder.cpp
    SettingsRepository.cpp
    SoloRepository.cpp
    Store.cpp
    TournamentCsv.cpp
    TournamentRepository.cpp
)
target_link_libraries(gameverse_storage PUBLIC gameverse_online gameverse_progress gameverse_study gameverse_system
    gameverse_text gameverse_tournament PRIVATE Qt6::Sql)
target_precompile_headers(gameverse_storage PRIVATE <QtCore/QtCore>)
