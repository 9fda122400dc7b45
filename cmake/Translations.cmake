# Compiles translations/ into the window. The target update_translations collects new texts.
file(GLOB_RECURSE translated_sources CONFIGURE_DEPENDS engines/*.h engines/*.cpp cpp/*.h cpp/*.cpp qml/*.qml)
list(FILTER translated_sources EXCLUDE REGEX /cpp/console/)

# English is the source language, so its file holds only the plural forms.
qt_add_translations(gameverse_ui
    TS_FILES translations/gameverse_en.ts
    SOURCES ${translated_sources}
    LUPDATE_OPTIONS -tr-function-alias QT_TRANSLATE_NOOP+=phrase,QT_TRANSLATE_N_NOOP+=pluralPhrase
        -locations none -no-obsolete -pluralonly
    LRELEASE_OPTIONS -silent
)
