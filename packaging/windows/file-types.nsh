; Offers the window under Open With for files of games. What opens them by default is the user's choice.
!macro OfferToOpen extension description
    WriteRegStr SHCTX "Software\Classes\GameVerseArena.${extension}" "" "${description}"
    WriteRegStr SHCTX "Software\Classes\GameVerseArena.${extension}\DefaultIcon" "" "$INSTDIR\bin\GameVerseArenaGUI.exe,0"
    WriteRegStr SHCTX "Software\Classes\GameVerseArena.${extension}\shell\open" "FriendlyAppName" "GameVerse Arena"
    WriteRegStr SHCTX "Software\Classes\GameVerseArena.${extension}\shell\open\command" "" '"$INSTDIR\bin\GameVerseArenaGUI.exe" "%1"'
    WriteRegStr SHCTX "Software\Classes\.${extension}\OpenWithProgids" "GameVerseArena.${extension}" ""
!macroend

!macro StopOffering extension description
    DeleteRegKey SHCTX "Software\Classes\GameVerseArena.${extension}"
    DeleteRegValue SHCTX "Software\Classes\.${extension}\OpenWithProgids" "GameVerseArena.${extension}"
!macroend

!macro ForEachFileType action
    !insertmacro ${action} pgn "PGN chess game"
    !insertmacro ${action} pdn "PDN draughts game"
    !insertmacro ${action} sgf "SGF Go game"
    ; SHCNE_ASSOCCHANGED, without which Explorer notices only after the next login.
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend
