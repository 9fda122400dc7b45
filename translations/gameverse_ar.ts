<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>AboutScreen</name>
    <message>
        <source>About</source>
        <translation>حول البرنامج</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>قراءة</translation>
    </message>
    <message>
        <source>GameVerse Arena %1</source>
        <translation>⁨GameVerse Arena %1⁩</translation>
    </message>
    <message>
        <source>Profiles, history and settings stay on this computer, in %1</source>
        <translation>تبقى الملفات الشخصية والسجل والإعدادات على هذا الحاسوب، في %1</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It runs on Qt %1, and its text is set in Inter, by Rasmus Andersson, and in Noto. The words of Subwords are from SCOWL, by Kevin Atkinson and others. The quiz questions and the translations were made by language models.</source>
        <translation>برنامج حر بموجب رخصة MIT. يعمل على ⁨Qt %1⁩، ونصوصه بخط Inter من تصميم Rasmus Andersson وبخط Noto. مفردات لعبة «كلمات من كلمة» مأخوذة من SCOWL، من إعداد Kevin Atkinson وآخرين. أما أسئلة المسابقة والترجمات فمن إنتاج نماذج لغوية.</translation>
    </message>
    <message>
        <source>A collection of games to play against a friend or the computer. It works with a keyboard, a mouse, a gamepad or a touch screen, and every game can be played by ear. The help lists the keys of any screen.</source>
        <translation>مجموعة ألعاب تلعبها ضد صديق أو ضد الحاسوب. تعمل بلوحة المفاتيح أو الفأرة أو يد التحكم أو شاشة اللمس، ويمكن لعب كل لعبة منها بالسمع. تسرد المساعدة مفاتيح كل شاشة.</translation>
    </message>
    <message>
        <source>Gamepads are read through SDL, by Sam Lantinga and others. Built-in speech uses Qt TextToSpeech and this computer&apos;s voices.</source>
        <translation>تُقرأ أذرع التحكم عبر SDL، من تطوير Sam Lantinga وآخرين. ويستخدم النطق المدمج Qt TextToSpeech وأصوات هذا الحاسوب.</translation>
    </message>
</context>
<context>
    <name>AccessibleBoard</name>
    <message>
        <source>Board</source>
        <translation>اللوحة</translation>
    </message>
</context>
<context>
    <name>Achievements</name>
    <message>
        <source>First Victory</source>
        <translation>الفوز الأول</translation>
    </message>
    <message>
        <source>Win a match of any game.</source>
        <translation>فز بمباراة في أي لعبة.</translation>
    </message>
    <message>
        <source>Arena Regular</source>
        <translation>من روّاد الحلبة</translation>
    </message>
    <message>
        <source>Play 10 matches.</source>
        <translation>العب ١٠ مباريات.</translation>
    </message>
    <message>
        <source>Dedicated Player</source>
        <translation>لاعب مثابر</translation>
    </message>
    <message>
        <source>Play 25 matches.</source>
        <translation>العب ٢٥ مباراة.</translation>
    </message>
    <message>
        <source>On a Roll</source>
        <translation>انتصارات متتالية</translation>
    </message>
    <message>
        <source>Win 3 matches in a row.</source>
        <translation>فز في ٣ مباريات متتالية.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>لا يُقهر</translation>
    </message>
    <message>
        <source>Win 5 matches in a row.</source>
        <translation>فز في ٥ مباريات متتالية.</translation>
    </message>
    <message>
        <source>Versatile Player</source>
        <translation>متعدد المواهب</translation>
    </message>
    <message>
        <source>Win at both Classic Tic-Tac-Toe and Ping Pong.</source>
        <translation>فز في كل من «إكس أو الكلاسيكية» و«كرة الطاولة».</translation>
    </message>
    <message>
        <source>XO Winner</source>
        <translation>بطل إكس أو</translation>
    </message>
    <message>
        <source>Win a match of Classic Tic-Tac-Toe.</source>
        <translation>فز بمباراة في إكس أو الكلاسيكية.</translation>
    </message>
    <message>
        <source>X Marks the Spot</source>
        <translation>بصمة X</translation>
    </message>
    <message>
        <source>Win Classic Tic-Tac-Toe as X.</source>
        <translation>فز في إكس أو الكلاسيكية بالعلامة X.</translation>
    </message>
    <message>
        <source>O Takes the Win</source>
        <translation>O ينتزع الفوز</translation>
    </message>
    <message>
        <source>Win Classic Tic-Tac-Toe as O.</source>
        <translation>فز في إكس أو الكلاسيكية بالعلامة O.</translation>
    </message>
    <message>
        <source>Pong Winner</source>
        <translation>بطل كرة الطاولة</translation>
    </message>
    <message>
        <source>Win a match of Ping Pong.</source>
        <translation>فز بمباراة في كرة الطاولة.</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>فوز ساحق</translation>
    </message>
    <message>
        <source>Win Ping Pong by 5 points to 0.</source>
        <translation>فز في كرة الطاولة بنتيجة ٥ مقابل صفر.</translation>
    </message>
    <message>
        <source>Clutch Finish</source>
        <translation>حسم في آخر لحظة</translation>
    </message>
    <message>
        <source>Win Ping Pong by 5 points to 4.</source>
        <translation>فز في كرة الطاولة بنتيجة ٥ مقابل ٤.</translation>
    </message>
</context>
<context>
    <name>AchievementsScreen</name>
    <message>
        <source>Achievements</source>
        <translation>الإنجازات</translation>
    </message>
    <message>
        <source>%L1 / %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>قراءة</translation>
    </message>
    <message>
        <source>Change the category</source>
        <translation>تغيير الفئة</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>عرض</translation>
    </message>
    <message>
        <source>%1. %2 %3.</source>
        <translation>%1. %2 %3.</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>Press or choose</source>
        <translation>ضغط أو اختيار</translation>
    </message>
    <message>
        <source>Back, or pause</source>
        <translation>رجوع أو إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Previous control</source>
        <translation>العنصر السابق</translation>
    </message>
    <message>
        <source>Next control</source>
        <translation>العنصر التالي</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>القواعد والمفاتيح</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Read the board, the letters or the question</source>
        <translation>قراءة الرقعة أو الحروف أو السؤال</translation>
    </message>
    <message>
        <source>Read more</source>
        <translation>قراءة المزيد</translation>
    </message>
    <message>
        <source>Repeat the last announcement</source>
        <translation>تكرار آخر تنبيه</translation>
    </message>
    <message>
        <source>List the announcements</source>
        <translation>عرض التنبيهات</translation>
    </message>
    <message>
        <source>Built-in Speech</source>
        <translation>النطق المدمج</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>ملء الشاشة</translation>
    </message>
    <message>
        <source>A screenful back</source>
        <translation>شاشة إلى الخلف</translation>
    </message>
    <message>
        <source>A screenful on</source>
        <translation>شاشة إلى الأمام</translation>
    </message>
    <message>
        <source>To the first</source>
        <translation>إلى الأول</translation>
    </message>
    <message>
        <source>To the last</source>
        <translation>إلى الأخير</translation>
    </message>
    <message>
        <source>Erase a letter</source>
        <translation>حذف حرف</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>البحث بالاسم</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>فتح ملف مباراة</translation>
    </message>
    <message>
        <source>Type a path</source>
        <translation>كتابة مسار</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>نسخ</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>لصق</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>تحريك</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>كتابة نقلة</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>تقدّم</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>تمرير</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>عرض التعادل</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>استسلام</translation>
    </message>
    <message>
        <source>Go to the last move</source>
        <translation>الانتقال إلى آخر نقلة</translation>
    </message>
    <message>
        <source>Previous piece of mine</source>
        <translation>قطعتي السابقة</translation>
    </message>
    <message>
        <source>Next piece of mine</source>
        <translation>قطعتي التالية</translation>
    </message>
    <message>
        <source>Previous piece of the other side&apos;s</source>
        <translation>قطعة الخصم السابقة</translation>
    </message>
    <message>
        <source>Next piece of the other side&apos;s</source>
        <translation>قطعة الخصم التالية</translation>
    </message>
    <message>
        <source>To the left edge</source>
        <translation>إلى الحافة اليسرى</translation>
    </message>
    <message>
        <source>To the right edge</source>
        <translation>إلى الحافة اليمنى</translation>
    </message>
    <message>
        <source>To the top edge</source>
        <translation>إلى الحافة العليا</translation>
    </message>
    <message>
        <source>To the bottom edge</source>
        <translation>إلى الحافة السفلى</translation>
    </message>
    <message>
        <source>Say the clocks</source>
        <translation>قراءة الساعتين</translation>
    </message>
    <message>
        <source>Where are my pieces?</source>
        <translation>أين قطعي؟</translation>
    </message>
    <message>
        <source>Where are the other side&apos;s?</source>
        <translation>أين قطع الخصم؟</translation>
    </message>
    <message>
        <source>Where are the pieces of this kind?</source>
        <translation>أين القطع التي من هذا النوع؟</translation>
    </message>
    <message>
        <source>Read this row</source>
        <translation>قراءة هذا الصف</translation>
    </message>
    <message>
        <source>Read this column</source>
        <translation>قراءة هذا العمود</translation>
    </message>
    <message>
        <source>Read these diagonals</source>
        <translation>قراءة هذين القطرين</translation>
    </message>
    <message>
        <source>What is next to this?</source>
        <translation>ما الذي بجوار هذا الموضع؟</translation>
    </message>
    <message>
        <source>What attacks this square?</source>
        <translation>ما الذي يهاجم هذا المربع؟</translation>
    </message>
    <message>
        <source>This chain&apos;s size and liberties</source>
        <translation>حجم هذه السلسلة ومتنفساتها</translation>
    </message>
    <message>
        <source>Which of my pieces are in danger?</source>
        <translation>أي قطعي في خطر؟</translation>
    </message>
    <message>
        <source>Read the captures</source>
        <translation>قراءة نقلات الأسر</translation>
    </message>
    <message>
        <source>Estimate the score</source>
        <translation>تقدير النتيجة</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>قلب الرقعة</translation>
    </message>
    <message>
        <source>Large Board</source>
        <translation>رقعة كبيرة</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>حفظ في ملف</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>نسخ الوضعية</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Previous variation</source>
        <translation>التفريع السابق</translation>
    </message>
    <message>
        <source>Next variation</source>
        <translation>التفريع التالي</translation>
    </message>
    <message>
        <source>Go to a cell by its name</source>
        <translation>الانتقال إلى خانة باسمها</translation>
    </message>
    <message>
        <source>Next piece of a kind</source>
        <translation>القطعة التالية من نوع معين</translation>
    </message>
    <message>
        <source>Choose from the tray</source>
        <translation>الاختيار من شريط الرموز</translation>
    </message>
    <message>
        <source>Type a letter</source>
        <translation>كتابة حرف</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>إنهاء الدور</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>إجابة</translation>
    </message>
    <message>
        <source>Skip the computer&apos;s turn</source>
        <translation>تخطي دور الحاسوب</translation>
    </message>
    <message>
        <source>Steer up</source>
        <translation>توجيه لأعلى</translation>
    </message>
    <message>
        <source>Steer down</source>
        <translation>توجيه لأسفل</translation>
    </message>
    <message>
        <source>Steer left</source>
        <translation>توجيه لليسار</translation>
    </message>
    <message>
        <source>Steer right</source>
        <translation>توجيه لليمين</translation>
    </message>
    <message>
        <source>Launch, brake or give up</source>
        <translation>إطلاق أو كبح أو تخلٍّ عن روح</translation>
    </message>
    <message>
        <source>Dig or flip left, or hop</source>
        <translation>حفر أو ضرب يسارًا، أو قفز</translation>
    </message>
    <message>
        <source>Dig or flip right, or hop</source>
        <translation>حفر أو ضرب يمينًا، أو قفز</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Steer up, second key or left paddle</source>
        <translation>توجيه لأعلى، المفتاح الثاني أو المضرب الأيسر</translation>
    </message>
    <message>
        <source>Steer down, second key or left paddle</source>
        <translation>توجيه لأسفل، المفتاح الثاني أو المضرب الأيسر</translation>
    </message>
    <message>
        <source>Steer left, second key</source>
        <translation>توجيه لليسار، المفتاح الثاني</translation>
    </message>
    <message>
        <source>Steer right, second key</source>
        <translation>توجيه لليمين، المفتاح الثاني</translation>
    </message>
    <message>
        <source>Launch, brake or give up, second key</source>
        <translation>إطلاق أو كبح أو تخلٍّ عن روح، المفتاح الثاني</translation>
    </message>
    <message>
        <source>Take the first boon</source>
        <translation>اختيار الهبة الأولى</translation>
    </message>
    <message>
        <source>Take the second boon</source>
        <translation>اختيار الهبة الثانية</translation>
    </message>
    <message>
        <source>Take the third boon</source>
        <translation>اختيار الهبة الثالثة</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Change by 1%</source>
        <translation>التغيير بمقدار ١٪</translation>
    </message>
    <message>
        <source>Find the goal</source>
        <translation>العثور على الهدف</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>الخطأ السابق</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>الخطأ التالي</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>المسألة التالية</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>حلّل</translation>
    </message>
    <message>
        <source>Read the best lines</source>
        <translation>قراءة أفضل المسارات</translation>
    </message>
    <message>
        <source>Play the best move</source>
        <translation>لعب أفضل نقلة</translation>
    </message>
    <message>
        <source>Write a comment</source>
        <translation>كتابة تعليق</translation>
    </message>
    <message>
        <source>Mark at the cursor</source>
        <translation>علامة عند المؤشر</translation>
    </message>
    <message>
        <source>Promote the variation</source>
        <translation>ترقية التفريع</translation>
    </message>
    <message>
        <source>Delete from this move</source>
        <translation>الحذف من هذه النقلة</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>إعداد وضعية</translation>
    </message>
    <message>
        <source>Search on or off</source>
        <translation>تشغيل البحث أو إيقافه</translation>
    </message>
    <message>
        <source>Play on here</source>
        <translation>متابعة اللعب هنا</translation>
    </message>
    <message>
        <source>Installed engine</source>
        <translation>المحرك المثبَّت</translation>
    </message>
    <message>
        <source>Say a phrase</source>
        <translation>قول عبارة</translation>
    </message>
    <message>
        <source>Warn a slow player, or claim the game</source>
        <translation>إنذار لاعب متباطئ، أو المطالبة بالفوز</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>مفضّلة</translation>
    </message>
</context>
<context>
    <name>AnalysesScreen</name>
    <message>
        <source>Saved analyses</source>
        <translation>التحليلات المحفوظة</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>اختيار</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>حذف %1؟</translation>
    </message>
    <message>
        <source>Its variations, comments and marks are lost.</source>
        <translation>ستضيع تفريعاته وتعليقاته وعلاماته.</translation>
    </message>
</context>
<context>
    <name>AnalysisRepository</name>
    <message>
        <source>This analysis is damaged, or has been deleted.</source>
        <translation>هذا التحليل تالف أو محذوف.</translation>
    </message>
</context>
<context>
    <name>AnalysisScreen</name>
    <message>
        <source>Read the best lines</source>
        <translation>قراءة أفضل المسارات</translation>
    </message>
    <message>
        <source>Play the best move</source>
        <translation>لعب أفضل نقلة</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>تمرير</translation>
    </message>
    <message>
        <source>Write a comment</source>
        <translation>كتابة تعليق</translation>
    </message>
    <message>
        <source>Mark at the cursor</source>
        <translation>علامة عند المؤشر</translation>
    </message>
    <message>
        <source>Promote the variation</source>
        <translation>ترقية التفريع</translation>
    </message>
    <message>
        <source>Delete from this move</source>
        <translation>الحذف من هذه النقلة</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>إعداد وضعية</translation>
    </message>
    <message>
        <source>Turn the search off</source>
        <translation>إيقاف البحث</translation>
    </message>
    <message>
        <source>Turn the search on</source>
        <translation>تشغيل البحث</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Choose from the tray</source>
        <translation>الاختيار من شريط الرموز</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>التحليل</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>التعليق على هذه النقلة</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>تعليق</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>اكتب</translation>
    </message>
    <message>
        <source>Stop playing on</source>
        <translation>إيقاف اللعب</translation>
    </message>
    <message>
        <source>Play on here</source>
        <translation>متابعة اللعب هنا</translation>
    </message>
    <message>
        <source>Built-in search</source>
        <translation>البحث المدمج</translation>
    </message>
    <message>
        <source>Installed engine</source>
        <translation>المحرك المثبَّت</translation>
    </message>
</context>
<context>
    <name>AnnouncementsDialog</name>
    <message>
        <source>Announcements</source>
        <translation>التنبيهات</translation>
    </message>
    <message>
        <source>Down reads them, the newest first.</source>
        <translation>اقرأها بالسهم لأسفل، بدءًا بالأحدث.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Nothing has been announced yet.</source>
        <translation>لا توجد تنبيهات بعد.</translation>
    </message>
</context>
<context>
    <name>ApprovalDialog</name>
    <message>
        <source>The data file asks to run this as the engine. You have not used it on this computer, and it can do all that you can.</source>
        <translation>يطلب ملف البيانات تشغيل هذا الأمر محركًا. لم تستخدمه على هذا الحاسوب، وبإمكانه فعل كل ما يمكنك فعله.</translation>
    </message>
    <message>
        <source>Run this program?</source>
        <translation>أتريد تشغيل هذا البرنامج؟</translation>
    </message>
    <message>
        <source>Keep for Later</source>
        <translation>حفظ لوقت لاحق</translation>
    </message>
    <message>
        <source>Let Master Play</source>
        <translation>إسناد اللعب للأستاذ</translation>
    </message>
    <message>
        <source>Run It</source>
        <translation>تشغيله</translation>
    </message>
    <message>
        <source>The data file asks to run this as the engine, with options that you have not given it on this computer. It can do all that you can, and an option can name a file to overwrite.</source>
        <translation>يطلب ملف البيانات تشغيل هذا الأمر محركًا، بخيارات لم تعطِه إياها على هذا الحاسوب. بإمكانه فعل كل ما يمكنك فعله، وقد يسمّي أحد الخيارات ملفًا يُكتب فوقه.</translation>
    </message>
</context>
<context>
    <name>ArcadeMenu</name>
    <message>
        <source>Paused</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>مباراة أخرى</translation>
    </message>
    <message>
        <source>Restart Match</source>
        <translation>إعادة بدء المباراة</translation>
    </message>
    <message>
        <source>Practise Again</source>
        <translation>إعادة التدريب</translation>
    </message>
</context>
<context>
    <name>ArcadePage</name>
    <message>
        <source>End this game?</source>
        <translation>أتريد إنهاء هذه اللعبة؟</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>مواصلة اللعب</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>إنهاء اللعبة</translation>
    </message>
    <message>
        <source>End It and Quit</source>
        <translation>إنهاء وخروج</translation>
    </message>
    <message>
        <source>It is rated, and will count as your loss.</source>
        <translation>هذه مباراة مصنّفة، وستُحتسب خسارة عليك.</translation>
    </message>
</context>
<context>
    <name>ArrowScope</name>
    <message>
        <source>Previous or next control</source>
        <translation>العنصر السابق أو التالي</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>%1 was not upgraded, because its backup could not be written. %2</source>
        <translation>لم تتم ترقية %1 لتعذّر كتابة نسخته الاحتياطية. %2</translation>
    </message>
</context>
<context>
    <name>Bearings</name>
    <message>
        <source>%1 left</source>
        <extracomment>A distance in cells, towards the left.</extracomment>
        <translation>%1 يسارًا</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 يمينًا</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>%1 للأعلى</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1 للأسفل</translation>
    </message>
    <message>
        <source>here</source>
        <translation>هنا</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1، %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences.</extracomment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>BoardSpeech</name>
    <message>
        <source>hidden</source>
        <translation>مخفي</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>مسدود</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>فارغ</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 في %2</translation>
    </message>
    <message>
        <source>%1 won by %2</source>
        <translation>%1 من نصيب %2</translation>
    </message>
    <message>
        <source>%1 tied</source>
        <translation>%1 انتهت بالتعادل</translation>
    </message>
    <message>
        <source>%1 in play</source>
        <translation>%1 متاحة للعب</translation>
    </message>
    <message>
        <source>picked</source>
        <translation>قطعة مختارة</translation>
    </message>
    <message>
        <source>possible destination</source>
        <translation>وجهة ممكنة</translation>
    </message>
    <message>
        <source>can be taken</source>
        <translation>يمكن أسره</translation>
    </message>
    <message>
        <source>in check</source>
        <translation>في وضع كش</translation>
    </message>
    <message>
        <source>marked dead</source>
        <translation>محدَّد كميت</translation>
    </message>
    <message>
        <source>Black&apos;s area</source>
        <translation>منطقة الأسود</translation>
    </message>
    <message>
        <source>White&apos;s area</source>
        <translation>منطقة الأبيض</translation>
    </message>
    <message>
        <source>just captured</source>
        <translation>موضع الأسر الأخير</translation>
    </message>
    <message>
        <source>vanishes next</source>
        <translation>العلامة التالية في الاختفاء</translation>
    </message>
    <message>
        <source>decided the game</source>
        <translation>حسمت المباراة</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>آخر نقلة</translation>
    </message>
    <message>
        <source>Row %1 is empty.</source>
        <translation>الصف %1 فارغ.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>الصف %1: %2.</translation>
    </message>
    <message>
        <source>Row %1, from %2: %3.</source>
        <translation>الصف %1، بدءًا من %2: %3.</translation>
    </message>
    <message>
        <source>Squares %1 to %2: %3.</source>
        <translation>المربعات من %1 إلى %2: %3.</translation>
    </message>
    <message>
        <source>The marks are for you to remember.</source>
        <translation>عليك أن تتذكر العلامات بنفسك.</translation>
    </message>
    <message>
        <source>%1 on %2.</source>
        <translation>%1 في %2.</translation>
    </message>
    <message>
        <source>Nothing attacks %1.</source>
        <translation>لا قطعة تهاجم %1.</translation>
    </message>
    <message>
        <source>%1 is attacked by %2.</source>
        <translation>المربع %1 يهاجمه %2.</translation>
    </message>
    <message>
        <source>It is defended by %1.</source>
        <translation>يدافع عنه %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Every cell is hidden.</source>
        <translation>كل الخانات مخفية.</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>اللوحة فارغة.</translation>
    </message>
    <message>
        <source>You may choose: %1.</source>
        <translation>يمكنك اختيار: %1.</translation>
    </message>
    <message>
        <source>You may play on any empty point.</source>
        <translation>يمكنك اللعب في أي تقاطع فارغ.</translation>
    </message>
    <message>
        <source>You may play on any empty point but %1.</source>
        <translation>يمكنك اللعب في أي تقاطع فارغ عدا %1.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>انتهت المباراة.</translation>
    </message>
    <message>
        <source>The free cells are for you to remember.</source>
        <translation>عليك أن تتذكر الخانات الفارغة بنفسك.</translation>
    </message>
    <message>
        <source>Free cells: %1. You may write: %2.</source>
        <translation>الخانات الفارغة: %1. يمكنك كتابة: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n legal move(s): %1.</source>
        <translation>
            <numerusform>لا نقلات قانونية: %1.</numerusform>
            <numerusform>نقلة قانونية واحدة: %1.</numerusform>
            <numerusform>نقلتان قانونيتان: %1.</numerusform>
            <numerusform>%Ln نقلات قانونية: %1.</numerusform>
            <numerusform>%Ln نقلة قانونية: %1.</numerusform>
            <numerusform>%Ln نقلة قانونية: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>mark changed</source>
        <translation>تغيّرت حالته</translation>
    </message>
</context>
<context>
    <name>BrickBreaker</name>
    <message>
        <source>Lightning ready</source>
        <translation>البرق جاهز</translation>
    </message>
    <message>
        <source>Top combo</source>
        <translation>أعلى تتابع</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>الأرواح</translation>
    </message>
    <message>
        <source>First Light</source>
        <translation>أول الفجر</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>الهرم</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>حبيب القلب</translation>
    </message>
    <message>
        <source>Colonnade</source>
        <translation>رواق الأعمدة</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>قنديل البحر</translation>
    </message>
    <message>
        <source>Short Fuse</source>
        <translation>الفتيل القصير</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>الفراشة</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>الحصن</translation>
    </message>
    <message>
        <source>Ringed Planet</source>
        <translation>كوكب الحلقات</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>الدرب المتعرج</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>الساعة الرملية</translation>
    </message>
    <message>
        <source>The Crown</source>
        <translation>التاج</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>يسار، يمين</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>تحريك</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>إطلاق</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>الفأرة</translation>
    </message>
    <message>
        <source>Move and launch</source>
        <translation>تحريك وإطلاق</translation>
    </message>
    <message>
        <source>Brick Breaker</source>
        <translation>كسر الطوب</translation>
    </message>
    <message>
        <source>Bring down the wall.</source>
        <translation>اهدم الجدار.</translation>
    </message>
    <message>
        <source>12 levels</source>
        <translation>١٢ مستوى</translation>
    </message>
    <message>
        <source>Keep the ball in play with the paddle, and break every brick that can be broken. The paddle&apos;s middle sends the ball up, and its ends send it off at an angle. You have three lives.</source>
        <translation>أبقِ الكرة في الملعب بالمضرب، واكسر كل طوبة قابلة للكسر. وسط المضرب يرسل الكرة إلى أعلى، وطرفاه يرسلانها بزاوية. لديك ثلاث أرواح.</translation>
    </message>
    <message>
        <source>A framed brick takes a hit for each of its studs, and a striped one never breaks. A brick with a burst blows up its neighbours. Bricks broken in quick succession raise the combo, which multiplies their points by up to 8.</source>
        <translation>الطوبة ذات الإطار تحتاج إلى ضربة لكل مسمار فيها، والمخططة لا تنكسر أبدًا. والتي عليها رمز انفجار تنسف ما يجاورها. كسر الطوب المتلاحق يرفع التتابع، فتتضاعف نقاطه حتى ٨ أضعاف.</translation>
    </message>
    <message>
        <source>A brick with a star or a heart drops a power-up. The round ones help: wide paddle, slow ball, sticky paddle, multiball and extra life. The pointed ones, narrow paddle and fast ball, hinder but double the bricks&apos; points.</source>
        <translation>الطوبة التي عليها نجمة أو قلب تُسقط معزِّزًا. المعزِّزات المستديرة تساعدك: مضرب عريض، وكرة بطيئة، ومضرب لاصق، وكرات متعددة، وروح إضافية. أما المدببة، وهي المضرب الضيق والكرة السريعة، فتعيقك لكنها تضاعف نقاط الطوب.</translation>
    </message>
    <message>
        <source>When only four bricks are left, or none has been hit for a while, returning the ball strikes the nearest one with lightning.</source>
        <translation>حين تبقى أربع طوبات فقط، أو تمضي مدة دون إصابة أي طوبة، فإن صدّ الكرة يصعق أقرب طوبة بالبرق.</translation>
    </message>
    <message>
        <source>The Audio Guide pulses faster as the ball comes nearer. A high pulse means move right, a low one move left, and the bright middle one stay. Hold the key for the highest and lowest pulses, and tap it for the others.</source>
        <translation>تتسارع نبضات الدليل الصوتي كلما اقتربت الكرة. النبضة الحادة تعني «تحرّك يمينًا»، والغليظة «تحرّك يسارًا»، والوسطى الرنانة «ابقَ مكانك». اضغط المفتاح مطولًا مع أشد النبضات حدّةً أو غلظةً، وانقره نقرًا مع غيرها.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1، %2</translation>
    </message>
    <message>
        <source>Flawless! Bonus %1</source>
        <translation>بلا أخطاء! المكافأة %1</translation>
    </message>
    <message>
        <source>Cleared! Bonus %1</source>
        <translation>اكتمل المستوى! المكافأة %1</translation>
    </message>
    <message>
        <source>Bricks left: %1</source>
        <translation>الطوب المتبقي: %1</translation>
    </message>
    <message>
        <source>Combo: ×%1</source>
        <translation>التتابع: ×%1</translation>
    </message>
    <message>
        <source>Wide paddle</source>
        <translation>مضرب عريض</translation>
    </message>
    <message>
        <source>Narrow paddle</source>
        <translation>مضرب ضيق</translation>
    </message>
    <message>
        <source>Slow ball</source>
        <translation>كرة بطيئة</translation>
    </message>
    <message>
        <source>Fast ball</source>
        <translation>كرة سريعة</translation>
    </message>
    <message>
        <source>Sticky paddle</source>
        <translation>مضرب لاصق</translation>
    </message>
    <message>
        <source>Multiball</source>
        <translation>كرات متعددة</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>روح إضافية</translation>
    </message>
    <message>
        <source>{A}, {D}</source>
        <translation>{A}، {D}</translation>
    </message>
    <message>
        <source>Press {Space} or click to launch</source>
        <translation>اضغط {Space} أو انقر للإطلاق</translation>
    </message>
    <message>
        <source>breakout, bricks, block breaker</source>
        <extracomment>Other names that a player may search for. Give those that are usual in your language.</extracomment>
        <translation>كسر الطوب، تحطيم الطوب، مكعبات</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>%1, unavailable</source>
        <translation>%1، غير متاح</translation>
    </message>
    <message>
        <source>Press or choose</source>
        <translation>ضغط أو اختيار</translation>
    </message>
</context>
<context>
    <name>CallCard</name>
    <message>
        <source>Answer the challenge</source>
        <translation>الرد على التحدي</translation>
    </message>
    <message>
        <source>Play your tournament game</source>
        <translation>لعب مباراتك في البطولة</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>قبول</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>رفض</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message>
        <source>With best play the game is a draw.</source>
        <translation>مع اللعب الأمثل تنتهي المباراة بالتعادل.</translation>
    </message>
    <message>
        <source>With best play the first player wins.</source>
        <translation>مع اللعب الأمثل يفوز اللاعب الأول.</translation>
    </message>
    <message>
        <source>1 or 2 players</source>
        <translation>لاعب أو لاعبان</translation>
    </message>
    <message>
        <source>1 player</source>
        <translation>لاعب واحد</translation>
    </message>
    <message>
        <source>1 to 6 teams</source>
        <translation>من ١ إلى ٦ فرق</translation>
    </message>
</context>
<context>
    <name>ChancesGraph</name>
    <message>
        <source>Graph of the chances</source>
        <translation>رسم بياني للفرص</translation>
    </message>
    <message>
        <source>Left and Right go through the moves.</source>
        <translation>السهمان الأيسر والأيمن يتنقلان بين النقلات.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>تنقّل</translation>
    </message>
</context>
<context>
    <name>Chess</name>
    <message>
        <source>Checkmate.</source>
        <translation>كش مات.</translation>
    </message>
    <message>
        <source>Stalemate: no legal move, and no check.</source>
        <translation>الملك مخنوق: لا نقلة قانونية ولا كش.</translation>
    </message>
    <message>
        <source>Neither side has enough material to give checkmate.</source>
        <translation>لا يملك أي من الطرفين قطعًا تكفي لإماتة الملك.</translation>
    </message>
    <message>
        <source>Fifty moves each passed with no capture or pawn move.</source>
        <translation>مرّت خمسون نقلة لكل طرف دون أسر أو تحريك بيدق.</translation>
    </message>
    <message>
        <source>Taken: %1</source>
        <translation>الأسرى: %1</translation>
    </message>
    <message>
        <source>White starts. You win by checkmate: attacking the other king so that it cannot escape. No move may leave your own king attacked, or in check.</source>
        <translation>يبدأ الأبيض. تفوز بكش مات، أي بمهاجمة ملك الخصم بحيث لا يجد مهربًا. ولا تجوز نقلة تترك ملكك مهدَّدًا، أي في وضع كش.</translation>
    </message>
    <message>
        <source>A rook moves along ranks and files, a bishop along diagonals, and a queen along both; none of them jumps. A knight jumps two squares one way and one to the side. A king moves one square. Each takes a piece by landing on it.</source>
        <translation>يتحرك الرخ على الصفوف والأعمدة، والفيل على الأقطار، والوزير عليها جميعًا، ولا يقفز أي منها. يقفز الحصان مربعين في اتجاه ثم مربعًا إلى الجانب. ويتحرك الملك مربعًا واحدًا. وكل منها يأسر القطعة بالحلول في مربعها.</translation>
    </message>
    <message>
        <source>A pawn moves one square forward, or two from its starting square, and takes one square diagonally forward. One that has just moved two can be taken en passant, as if it had moved one. On the last rank it becomes a queen, rook, bishop or knight.</source>
        <translation>يتقدم البيدق مربعًا واحدًا، أو مربعين من مربع بدايته، ويأسر قطريًا على بعد مربع إلى الأمام. والبيدق الذي تقدم مربعين للتو يمكن أسره بالتجاوز كأنه تقدم مربعًا واحدًا. وفي الصف الأخير يترقى إلى وزير أو رخ أو فيل أو حصان.</translation>
    </message>
    <message>
        <source>To castle, move the king two squares towards a rook, which then jumps over it. Neither may have moved, the squares between them must be empty, and the king may not castle out of, through or into check.</source>
        <translation>للتبييت، حرّك الملك مربعين نحو أحد الرخين، فيقفز الرخ فوقه. يُشترط ألا يكون أي منهما قد تحرك، وأن تخلو المربعات بينهما، وألا يكون الملك في وضع كش، وألا يمر بمربع مهدَّد أو يستقر فيه.</translation>
    </message>
    <message>
        <source>The game is drawn by stalemate (no legal move, and no check), when a position comes up for the third time, after fifty moves each with no capture or pawn move, or when neither side has enough material to give checkmate.</source>
        <translation>تنتهي المباراة بالتعادل عند خنق الملك (لا نقلة قانونية ولا كش)، أو تكرار الوضعية للمرة الثالثة، أو بعد خمسين نقلة لكل طرف دون أسر أو تحريك بيدق، أو حين لا يملك أي من الطرفين قطعًا تكفي لإماتة الملك.</translation>
    </message>
    <message>
        <source>Type a move in algebraic notation, such as e4, Nf3, exd5, O-O or e8=Q, or by its squares, such as e2e4 or e7e8q.</source>
        <translation>اكتب النقلة بالتدوين الجبري، مثل e4 أو Nf3 أو exd5 أو ⁨O-O⁩ أو ⁨e8=Q⁩، أو بمربعيها، مثل e2e4 أو e7e8q. وتُقبل أيضًا الأحرف العربية للقطع: م، و، ر، ف، ح.</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>الشطرنج</translation>
    </message>
    <message>
        <source>Checkmate the king.</source>
        <translation>حاصر الملك حتى كش مات.</translation>
    </message>
    <message>
        <source>White</source>
        <translation>الأبيض</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>الأسود</translation>
    </message>
    <message>
        <source>Rank %1 of the FEN, &quot;%2&quot;, may hold only the letters of pieces and the digits 1 to 8.</source>
        <translation>الصف %1 في FEN، وهو «%2»، لا يقبل إلا حروف القطع والأرقام من 1 إلى 8.</translation>
    </message>
    <message>
        <source>Rank %1 of the FEN does not have eight squares.</source>
        <translation>الصف %1 في FEN لا يتكون من ثمانية مربعات.</translation>
    </message>
    <message>
        <source>A FEN begins with eight ranks, separated by slashes.</source>
        <translation>يبدأ نص FEN بثمانية صفوف تفصل بينها شرطات مائلة.</translation>
    </message>
    <message>
        <source>Each side must have exactly one king.</source>
        <translation>يجب أن يكون لكل طرف ملك واحد بالضبط.</translation>
    </message>
    <message>
        <source>A side has more than eight pawns and promoted pieces.</source>
        <translation>لدى أحد الطرفين أكثر من ثمانية من البيادق والقطع المرقّاة.</translation>
    </message>
    <message>
        <source>A pawn cannot stand on the first or the last rank.</source>
        <translation>لا يمكن أن يقف بيدق في الصف الأول أو الأخير.</translation>
    </message>
    <message>
        <source>The side that is not to move is in check.</source>
        <translation>الطرف الذي ليس عليه الدور في وضع كش.</translation>
    </message>
    <message>
        <source>A king cannot be in check from more than two pieces.</source>
        <translation>لا يمكن أن يتعرض الملك لكش من أكثر من قطعتين.</translation>
    </message>
    <message>
        <source>After its ranks, a FEN needs w or b for the side to move.</source>
        <translation>يحتاج نص FEN بعد الصفوف إلى w أو b لتحديد صاحب الدور.</translation>
    </message>
    <message>
        <source>A FEN&apos;s castling rights are some of KQkq, or a dash, not &quot;%1&quot;.</source>
        <translation>حقوق التبييت في FEN حروف من KQkq أو شرطة، وليست «%1».</translation>
    </message>
    <message>
        <source>A FEN&apos;s en passant field is a square or a dash, not &quot;%1&quot;.</source>
        <translation>حقل الأسر بالتجاوز في FEN مربع أو شرطة، وليس «%1».</translation>
    </message>
    <message>
        <source>A FEN&apos;s counters are numbers from 0 to a million, not &quot;%1&quot;.</source>
        <translation>عدّادا FEN عددان من صفر إلى مليون، وليس «%1».</translation>
    </message>
    <message>
        <source>A FEN has at most six fields.</source>
        <translation>في نص FEN ستة حقول على الأكثر.</translation>
    </message>
    <message>
        <source>Pick one of your pieces.</source>
        <translation>اختر إحدى قطعك.</translation>
    </message>
    <message>
        <source>Choose where the piece on %1 goes.</source>
        <translation>اختر وجهة القطعة التي في %1.</translation>
    </message>
    <message>
        <source>Choose what the pawn becomes.</source>
        <translation>اختر ما يترقى إليه البيدق.</translation>
    </message>
    <message>
        <source>Type a move such as e4, Nf3, O-O, e2e4 or e7e8q.</source>
        <translation>اكتب نقلة مثل e4 أو Nf3 أو ⁨O-O⁩ أو e2e4 أو e7e8q.</translation>
    </message>
    <message>
        <source>That move is not legal.</source>
        <translation>هذه النقلة غير قانونية.</translation>
    </message>
    <message>
        <source>Looks at its move and your reply, but now and then overlooks a threat.</source>
        <translation>يحسب نقلته وردّك، لكنه يغفل عن تهديد بين حين وآخر.</translation>
    </message>
    <message>
        <source>Looks about two moves ahead for each side, and follows exchanges to their end.</source>
        <translation>يحسب نحو نقلتين لكل طرف، ويتابع التبادلات حتى نهايتها.</translation>
    </message>
    <message>
        <source>That move is ambiguous: say which piece, as in %1 or %2.</source>
        <translation>هذه النقلة ملتبسة: حدّد القطعة، مثل %1 أو %2.</translation>
    </message>
    <message>
        <source>A pawn moves one square forward, or two from its starting square, and takes one square diagonally forward.</source>
        <translation>يتقدم البيدق مربعًا واحدًا، أو مربعين من مربع بدايته، ويأسر قطريًا على بعد مربع إلى الأمام.</translation>
    </message>
    <message>
        <source>A knight moves two squares along a rank or file and one to the side.</source>
        <translation>يتحرك الحصان مربعين على صف أو عمود ثم مربعًا إلى الجانب.</translation>
    </message>
    <message>
        <source>A bishop moves along diagonals.</source>
        <translation>يتحرك الفيل على الأقطار.</translation>
    </message>
    <message>
        <source>A rook moves along ranks and files.</source>
        <translation>يتحرك الرخ على الصفوف والأعمدة.</translation>
    </message>
    <message>
        <source>A queen moves along ranks, files and diagonals.</source>
        <translation>يتحرك الوزير على الصفوف والأعمدة والأقطار.</translation>
    </message>
    <message>
        <source>A king moves one square in any direction.</source>
        <translation>يتحرك الملك مربعًا واحدًا في أي اتجاه.</translation>
    </message>
    <message>
        <source>To castle, move the king two squares towards the rook.</source>
        <translation>للتبييت، حرّك الملك مربعين نحو الرخ.</translation>
    </message>
    <message>
        <source>One of your own pieces is on %1.</source>
        <translation>إحدى قطعك تشغل %1.</translation>
    </message>
    <message>
        <source>A pawn moves diagonally only to take, and it can take nothing on %1.</source>
        <translation>لا يتحرك البيدق قطريًا إلا للأسر، وليس في %1 ما يأسره.</translation>
    </message>
    <message>
        <source>A pawn cannot take straight ahead.</source>
        <translation>لا يأسر البيدق ما أمامه مباشرة.</translation>
    </message>
    <message>
        <source>The piece on %1 is in the way.</source>
        <translation>القطعة في %1 تسد الطريق.</translation>
    </message>
    <message>
        <source>Your king would be in check on %1, from %2.</source>
        <translation>سيتعرض ملكك في %1 لكش من %2.</translation>
    </message>
    <message>
        <source>Your king is in check from %1, and that move leaves it in check.</source>
        <translation>ملكك في وضع كش من %1، وهذه النقلة لا تخلّصه منه.</translation>
    </message>
    <message>
        <source>The piece on %1 is pinned: your king would be in check from %2.</source>
        <translation>القطعة في %1 مسمَّرة: سيتعرض ملكك لكش من %2.</translation>
    </message>
    <message>
        <source>There is no piece on %1.</source>
        <translation>لا توجد قطعة في %1.</translation>
    </message>
    <message>
        <source>The piece on %1 is not yours.</source>
        <translation>القطعة في %1 ليست لك.</translation>
    </message>
    <message>
        <source>The piece on %1 is blocked.</source>
        <translation>الطريق مسدود أمام القطعة في %1.</translation>
    </message>
    <message>
        <source>Your king has no safe square to go to.</source>
        <translation>ليس لملكك مربع آمن ينتقل إليه.</translation>
    </message>
    <message>
        <source>Your king is in check, and the piece on %1 cannot help it.</source>
        <translation>ملكك في وضع كش، والقطعة في %1 لا تستطيع إنقاذه.</translation>
    </message>
    <message>
        <source>Only a pawn that reaches the last rank is promoted.</source>
        <translation>لا يترقى إلا البيدق الذي يبلغ الصف الأخير.</translation>
    </message>
    <message>
        <source>Say whether the pawn is promoted to a queen, rook, bishop or knight, as in %1.</source>
        <translation>حدّد هل يترقى البيدق إلى وزير أم رخ أم فيل أم حصان، مثل %1.</translation>
    </message>
    <message>
        <source>You cannot castle on that side: the king or the rook has moved, or the rook has been taken.</source>
        <translation>لا يمكنك التبييت في هذا الجناح: سبق أن تحرك الملك أو الرخ، أو أُسر الرخ.</translation>
    </message>
    <message>
        <source>You cannot castle while the piece on %1 is in the way.</source>
        <translation>لا يمكنك التبييت والقطعة في %1 تسد الطريق.</translation>
    </message>
    <message>
        <source>You cannot castle out of check.</source>
        <translation>لا يمكنك التبييت وملكك في وضع كش.</translation>
    </message>
    <message>
        <source>You cannot castle through check: %1 is attacked.</source>
        <translation>لا يمكنك التبييت مرورًا بكش: المربع %1 مهدَّد.</translation>
    </message>
    <message>
        <source>You cannot castle into check: %1 is attacked.</source>
        <translation>لا يمكنك التبييت إلى وضع كش: المربع %1 مهدَّد.</translation>
    </message>
    <message>
        <source>You have no pawn that can make that move to %1.</source>
        <translation>ليس لديك بيدق يستطيع لعب هذه النقلة إلى %1.</translation>
    </message>
    <message>
        <source>You have no knight that can make that move to %1.</source>
        <translation>ليس لديك حصان يستطيع لعب هذه النقلة إلى %1.</translation>
    </message>
    <message>
        <source>You have no bishop that can make that move to %1.</source>
        <translation>ليس لديك فيل يستطيع لعب هذه النقلة إلى %1.</translation>
    </message>
    <message>
        <source>You have no rook that can make that move to %1.</source>
        <translation>ليس لديك رخ يستطيع لعب هذه النقلة إلى %1.</translation>
    </message>
    <message>
        <source>You have no queen that can make that move to %1.</source>
        <translation>ليس لديك وزير يستطيع لعب هذه النقلة إلى %1.</translation>
    </message>
    <message>
        <source>You have no king that can make that move to %1.</source>
        <translation>لا يستطيع ملكك لعب هذه النقلة إلى %1.</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>بيدق</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>حصان</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>فيل</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>رخ</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>وزير</translation>
    </message>
    <message>
        <source>king</source>
        <translation>ملك</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>حصان</translation>
    </message>
    <message>
        <source>Promotes to a knight.</source>
        <translation>ترقية إلى حصان.</translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation>فيل</translation>
    </message>
    <message>
        <source>Promotes to a bishop.</source>
        <translation>ترقية إلى فيل.</translation>
    </message>
    <message>
        <source>Rook</source>
        <translation>رخ</translation>
    </message>
    <message>
        <source>Promotes to a rook.</source>
        <translation>ترقية إلى رخ.</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>وزير</translation>
    </message>
    <message>
        <source>Promotes to a queen.</source>
        <translation>ترقية إلى وزير.</translation>
    </message>
    <message>
        <source>Takes a pawn.</source>
        <translation>أُسر بيدق.</translation>
    </message>
    <message>
        <source>Takes a knight.</source>
        <translation>أُسر حصان.</translation>
    </message>
    <message>
        <source>Takes a bishop.</source>
        <translation>أُسر فيل.</translation>
    </message>
    <message>
        <source>Takes a rook.</source>
        <translation>أُسر رخ.</translation>
    </message>
    <message>
        <source>Takes a queen.</source>
        <translation>أُسر وزير.</translation>
    </message>
    <message>
        <source>castles kingside</source>
        <translation>تبييت قصير</translation>
    </message>
    <message>
        <source>castles queenside</source>
        <translation>تبييت طويل</translation>
    </message>
    <message>
        <source>%1 takes %2</source>
        <translation>%1 يأسر في %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 إلى %2</translation>
    </message>
    <message>
        <source>%1 on %2 takes %3</source>
        <translation>%1 من %2 يأسر في %3</translation>
    </message>
    <message>
        <source>%1 on %2 to %3</source>
        <translation>%1 من %2 إلى %3</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1، %2</translation>
    </message>
    <message>
        <source>white pawn</source>
        <translation>بيدق أبيض</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>حصان أبيض</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>فيل أبيض</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>رخ أبيض</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>وزير أبيض</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>ملك أبيض</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>بيدق أسود</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>حصان أسود</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>فيل أسود</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>رخ أسود</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>وزير أسود</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>ملك أسود</translation>
    </message>
    <message>
        <source>Takes the pawn on %1 en passant.</source>
        <translation>أُسر البيدق في %1 بالتجاوز.</translation>
    </message>
    <message>
        <source>The rook goes to %1.</source>
        <translation>ينتقل الرخ إلى %1.</translation>
    </message>
    <message>
        <source>Double check.</source>
        <translation>كش مزدوج.</translation>
    </message>
    <message>
        <source>Check.</source>
        <translation>كش.</translation>
    </message>
    <message>
        <source>K Q R B N</source>
        <extracomment>The letters that a player may type for the king, queen, rook, bishop and knight.</extracomment>
        <translation>م و ر ف ح</translation>
    </message>
    <message>
        <source>That can be read as %1 or as %2. Type its squares, as in %3.</source>
        <translation>يمكن قراءة ذلك %1 أو %2. اكتب مربعي النقلة، مثل %3.</translation>
    </message>
    <message>
        <source>K king kings</source>
        <extracomment>A piece&apos;s letter, and then the words that a player may type to ask where such pieces are.</extracomment>
        <translation>م ملك ملوك</translation>
    </message>
    <message>
        <source>Q queen queens</source>
        <translation>و وزير وزراء</translation>
    </message>
    <message>
        <source>R rook rooks</source>
        <translation>ر رخ رخاخ</translation>
    </message>
    <message>
        <source>B bishop bishops</source>
        <translation>ف فيل أفيال</translation>
    </message>
    <message>
        <source>N knight knights</source>
        <translation>ح حصان أحصنة</translation>
    </message>
    <message>
        <source>P pawn pawns</source>
        <translation>ج جندي بيدق بيادق</translation>
    </message>
    <message>
        <source>Sees only some of the moves, and often forgets that you can take back.</source>
        <translation>لا يرى إلا بعض النقلات، وكثيرًا ما ينسى أنك تستطيع الرد بالأسر.</translation>
    </message>
    <message>
        <source>Looks many moves ahead, and misses few tactics.</source>
        <translation>يحسب نقلات كثيرة إلى الأمام، وقلّما يفوته تكتيك.</translation>
    </message>
    <message>
        <source>Examines up to five million positions a move, which takes about two seconds.</source>
        <translation>يفحص حتى خمسة ملايين وضعية في كل نقلة، ويستغرق ذلك نحو ثانيتين.</translation>
    </message>
    <message>
        <source>It costs about %1 pawns.</source>
        <translation>كلفتها بالبيادق نحو %1.</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Left and Right change it.</source>
        <translation>غيّر القيمة بالسهمين الأيمن والأيسر.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تغيير</translation>
    </message>
    <message>
        <source>Press or choose</source>
        <translation>ضغط أو اختيار</translation>
    </message>
</context>
<context>
    <name>Classic</name>
    <message>
        <source>Classic Tic-Tac-Toe</source>
        <translation>إكس أو الكلاسيكية</translation>
    </message>
    <message>
        <source>Get three in a line.</source>
        <translation>ضع ثلاثة في خط واحد.</translation>
    </message>
    <message>
        <source>X opens every round. Take turns marking an empty cell.</source>
        <translation>يبدأ X كل جولة. يتناوب اللاعبان على وضع علامة في خانة فارغة.</translation>
    </message>
    <message>
        <source>Three of your marks in a row, column or diagonal win the round. A full board without that is a draw.</source>
        <translation>تفوز بالجولة بثلاث من علاماتك في صف أو عمود أو قطر. وإن امتلأت اللوحة دون ذلك فالنتيجة تعادل.</translation>
    </message>
    <message>
        <source>Best of 3 takes two round wins and Best of 5 takes three. Drawn rounds are counted apart.</source>
        <translation>يلزم الفوز بجولتين في «الأفضل من ٣»، وبثلاث في «الأفضل من ٥». تُحسب جولات التعادل على حدة.</translation>
    </message>
    <message>
        <source>noughts and crosses, xo, three in a row</source>
        <extracomment>Other names that a player may search for. Give those that are usual in your language.</extracomment>
        <translation>إكس أو، اكس او، تيك تاك تو</translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>No clock</source>
        <translation>بلا ساعة</translation>
    </message>
    <message>
        <source>%1+%2</source>
        <translation>%1+%2</translation>
    </message>
    <message>
        <source>%1, plus %2 a move</source>
        <translation>%1، مع زيادة قدرها %2 لكل نقلة</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>صفر دقيقة</numerusform>
            <numerusform>دقيقة واحدة</numerusform>
            <numerusform>دقيقتان</numerusform>
            <numerusform>%Ln دقائق</numerusform>
            <numerusform>%Ln دقيقة</numerusform>
            <numerusform>%Ln دقيقة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>صفر ثانية</numerusform>
            <numerusform>ثانية واحدة</numerusform>
            <numerusform>ثانيتان</numerusform>
            <numerusform>%Ln ثوانٍ</numerusform>
            <numerusform>%Ln ثانية</numerusform>
            <numerusform>%Ln ثانية</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClockRows</name>
    <message>
        <source>Minutes</source>
        <translation>الدقائق</translation>
    </message>
    <message>
        <source>Opponent&apos;s minutes</source>
        <translation>دقائق الخصم</translation>
    </message>
    <message>
        <source>Byo-yomi periods</source>
        <translation>فترات البيويومي</translation>
    </message>
    <message>
        <source>Seconds a period</source>
        <translation>ثواني الفترة</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>ثواني النقلة</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>status</source>
        <extracomment>The words that a player may type for one command, with spaces between. The English ones work in every language.</extracomment>
        <translation>حالة الحالة</translation>
    </message>
    <message>
        <source>clock clocks time</source>
        <translation>ساعة الساعة وقت الوقت</translation>
    </message>
    <message>
        <source>last</source>
        <translation>أخيرة الأخيرة</translation>
    </message>
    <message>
        <source>board</source>
        <translation>لوحة اللوحة رقعة</translation>
    </message>
    <message>
        <source>mine pieces</source>
        <translation>قطعي</translation>
    </message>
    <message>
        <source>theirs opponent</source>
        <translation>خصم الخصم</translation>
    </message>
    <message>
        <source>moves legal</source>
        <translation>نقلات النقلات</translation>
    </message>
    <message>
        <source>captures</source>
        <translation>أسر الأسر</translation>
    </message>
    <message>
        <source>danger threats atari dead</source>
        <translation>خطر الخطر أتاري ميت</translation>
    </message>
    <message>
        <source>score estimate</source>
        <translation>تقدير نتيجة النتيجة</translation>
    </message>
    <message>
        <source>go square</source>
        <translation>اذهب مربع</translation>
    </message>
    <message>
        <source>row rank</source>
        <translation>صف الصف</translation>
    </message>
    <message>
        <source>column file</source>
        <translation>عمود العمود</translation>
    </message>
    <message>
        <source>diagonals diagonal</source>
        <translation>أقطار قطر</translation>
    </message>
    <message>
        <source>neighbours neighbors around</source>
        <translation>جوار حول</translation>
    </message>
    <message>
        <source>attackers</source>
        <translation>مهاجمون هجوم</translation>
    </message>
    <message>
        <source>group chain liberties</source>
        <translation>سلسلة مجموعة متنفسات</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>تمرير</translation>
    </message>
    <message>
        <source>agree</source>
        <translation>موافقة</translation>
    </message>
    <message>
        <source>resume continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>undo takeback</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>redo</source>
        <translation>تقدم</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>resign</source>
        <translation>استسلام</translation>
    </message>
    <message>
        <source>review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>تدوير قلب</translation>
    </message>
    <message>
        <source>large</source>
        <translation>تكبير</translation>
    </message>
    <message>
        <source>save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>rules keys</source>
        <translation>قواعد مفاتيح</translation>
    </message>
    <message>
        <source>help commands ?</source>
        <translation>مساعدة أوامر ؟</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>retry again</source>
        <translation>محاولة</translation>
    </message>
    <message>
        <source>next skip</source>
        <translation>التالي تخطي</translation>
    </message>
    <message>
        <source>analyse analyze</source>
        <translation>تحليل</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>مسارات</translation>
    </message>
    <message>
        <source>best</source>
        <translation>أفضل</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>تعليق</translation>
    </message>
    <message>
        <source>mark</source>
        <translation>علامة</translation>
    </message>
    <message>
        <source>promote</source>
        <translation>ترقية</translation>
    </message>
    <message>
        <source>delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>setup</source>
        <translation>إعداد</translation>
    </message>
    <message>
        <source>search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>engine</source>
        <translation>محرك</translation>
    </message>
    <message>
        <source>say</source>
        <translation>قل عبارة</translation>
    </message>
    <message>
        <source>warn claim</source>
        <translation>إنذار مطالبة</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>Looking back at the start.</source>
        <translation>عرض وضعية البداية.</translation>
    </message>
    <message>
        <source>Looking back.</source>
        <translation>عرض وضعية سابقة.</translation>
    </message>
</context>
<context>
    <name>ConfirmDialog</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>ControlsScreen</name>
    <message>
        <source>Keys and Buttons</source>
        <translation>المفاتيح والأزرار</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>اختيار</translation>
    </message>
    <message>
        <source>Change the category</source>
        <translation>تغيير الفئة</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تغيير</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>استعادة الكل</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>الفئة</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>الإجراء</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>المفتاح</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>الزر</translation>
    </message>
    <message>
        <source>Change Key</source>
        <translation>تغيير المفتاح</translation>
    </message>
    <message>
        <source>Change Button</source>
        <translation>تغيير الزر</translation>
    </message>
    <message>
        <source>Remove Button</source>
        <translation>إزالة الزر</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Swap them?</source>
        <translation>التبديل بينهما؟</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>تبديل</translation>
    </message>
    <message>
        <source>Reset every key and button?</source>
        <translation>استعادة كل المفاتيح والأزرار؟</translation>
    </message>
    <message>
        <source>Your changes to them will be lost.</source>
        <translation>ستفقد تغييراتك عليها.</translation>
    </message>
</context>
<context>
    <name>Copying</name>
    <message>
        <source>Copy the game</source>
        <translation>نسخ المباراة</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>نسخ الوضعية</translation>
    </message>
    <message>
        <source>Copy for another program</source>
        <translation>النسخ لبرنامج آخر</translation>
    </message>
    <message>
        <source>Whole Game</source>
        <translation>المباراة كاملة</translation>
    </message>
    <message>
        <source>This Position</source>
        <translation>هذه الوضعية</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>CursorKeys</name>
    <message>
        <source>Move the cursor</source>
        <translation>تحريك المؤشر</translation>
    </message>
    <message>
        <source>To the left or right edge</source>
        <translation>إلى الحافة اليسرى أو اليمنى</translation>
    </message>
    <message>
        <source>To the top or bottom edge</source>
        <translation>إلى الحافة العليا أو السفلى</translation>
    </message>
    <message>
        <source>Press or choose</source>
        <translation>ضغط أو اختيار</translation>
    </message>
</context>
<context>
    <name>DataFile</name>
    <message>
        <source>%1 is from a newer GameVerse Arena: its format is version %2.</source>
        <translation>الملف %1 من إصدار أحدث من GameVerse Arena: رقم إصدار صيغته %2.</translation>
    </message>
    <message>
        <source>%1 is damaged: some of its tables are missing.</source>
        <translation>الملف %1 تالف: بعض جداوله مفقود.</translation>
    </message>
    <message>
        <source>%1 is another program&apos;s database.</source>
        <translation>الملف %1 قاعدة بيانات لبرنامج آخر.</translation>
    </message>
    <message>
        <source>%1 is damaged: %2.</source>
        <translation>الملف %1 تالف: %2.</translation>
    </message>
</context>
<context>
    <name>DataNotices</name>
    <message>
        <source>Quit without saving?</source>
        <translation>أتريد الخروج دون حفظ؟</translation>
    </message>
    <message>
        <source>The main menu offers Retry.</source>
        <translation>تجد «إعادة المحاولة» في القائمة الرئيسية.</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>الخروج على أي حال</translation>
    </message>
    <message>
        <source>Your data cannot be used</source>
        <translation>يتعذّر استخدام بياناتك</translation>
    </message>
    <message>
        <source>Nothing has been removed from it. You can play, but nothing will be saved.</source>
        <translation>لم يُحذف منها شيء. يمكنك اللعب، لكن لن يُحفظ شيء.</translation>
    </message>
    <message>
        <source>Play Without Saving</source>
        <translation>اللعب دون حفظ</translation>
    </message>
</context>
<context>
    <name>DataPlace</name>
    <message>
        <source>The folder of %1 is not yours alone. Set HOME, or choose another file with --database.</source>
        <translation>مجلد %1 ليس لك وحدك. اضبط HOME، أو اختر ملفًا آخر بالخيار ⁨--database⁩.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 مجلد وليس ملفًا.</translation>
    </message>
    <message>
        <source>%1 is not a database.</source>
        <translation>الملف %1 ليس قاعدة بيانات.</translation>
    </message>
    <message>
        <source>The folder for %1 cannot be made.</source>
        <translation>يتعذّر إنشاء مجلد الملف %1.</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation>يتعذّر فتح الملف %1: %2.</translation>
    </message>
    <message>
        <source>%1 has been changed to another version by another program.</source>
        <translation>حوّل برنامج آخر الملف %1 إلى إصدار مختلف.</translation>
    </message>
    <message>
        <source>%1 is locked by another program.</source>
        <translation>أقفل برنامج آخر الملف %1.</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only.</source>
        <translation>الملف %1 أو مجلده للقراءة فقط.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>القرص الذي يحوي الملف %1 ممتلئ.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>الملف %1 تالف.</translation>
    </message>
    <message>
        <source>%1 is not a database.</source>
        <translation>الملف %1 ليس قاعدة بيانات.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>يتعذّر استخدام الملف %1: %2.</translation>
    </message>
</context>
<context>
    <name>Diamond</name>
    <message>
        <source>A line of three and a line of four.</source>
        <translation>خط من ثلاثة وخط من أربعة.</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>المعيَّن</translation>
    </message>
    <message>
        <source>Make a three and a four.</source>
        <translation>كوّن ثلاثية ورباعية.</translation>
    </message>
    <message>
        <source>25 cells</source>
        <translation>٢٥ خانة</translation>
    </message>
    <message>
        <source>X starts. Take turns marking an empty cell of the diamond.</source>
        <translation>يبدأ X. يتناوب اللاعبان على وضع علامة في خانة فارغة من المعيَّن.</translation>
    </message>
    <message>
        <source>To win you need two unbroken lines at once, running in different directions: one of exactly three marks and one of exactly four. They may share a cell.</source>
        <translation>للفوز تحتاج إلى خطين متصلين في آن واحد وفي اتجاهين مختلفين: أحدهما من ثلاث علامات بالضبط والآخر من أربع بالضبط. ويجوز أن يشتركا في خانة.</translation>
    </message>
    <message>
        <source>A line of five or more is neither. A full board with no winner is a draw.</source>
        <translation>الخط المكوّن من خمس علامات أو أكثر لا يُحسب أيًا منهما. وإن امتلأت اللوحة دون فائز فالنتيجة تعادل.</translation>
    </message>
    <message>
        <source>Wins or blocks when it can. Otherwise it lengthens its own lines, near the centre first.</source>
        <translation>يفوز أو يصدّ متى استطاع، وإلا أطال خطوطه بدءًا بالأقرب إلى المركز.</translation>
    </message>
</context>
<context>
    <name>Draughts</name>
    <message>
        <source>white man</source>
        <translation>حجر أبيض</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>ملك أبيض</translation>
    </message>
    <message>
        <source>black man</source>
        <translation>حجر أسود</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>ملك أسود</translation>
    </message>
    <message>
        <source>White has no pieces left.</source>
        <translation>لم تبقَ للأبيض قطع.</translation>
    </message>
    <message>
        <source>Black has no pieces left.</source>
        <translation>لم تبقَ للأسود قطع.</translation>
    </message>
    <message>
        <source>White cannot move.</source>
        <translation>لا يستطيع الأبيض التحرك.</translation>
    </message>
    <message>
        <source>Black cannot move.</source>
        <translation>لا يستطيع الأسود التحرك.</translation>
    </message>
    <message numerus="yes">
        <source>The lone king held out for %n move(s).</source>
        <translation>
            <numerusform>صمد الملك الوحيد.</numerusform>
            <numerusform>صمد الملك الوحيد نقلة واحدة.</numerusform>
            <numerusform>صمد الملك الوحيد نقلتين.</numerusform>
            <numerusform>صمد الملك الوحيد %Ln نقلات.</numerusform>
            <numerusform>صمد الملك الوحيد %Ln نقلة.</numerusform>
            <numerusform>صمد الملك الوحيد %Ln نقلة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each side made %n move(s) with kings only, and took nothing.</source>
        <translation>
            <numerusform>لم يلعب أي طرف نقلة بالملوك وحدها دون أسر.</numerusform>
            <numerusform>لعب كل طرف نقلة واحدة بالملوك وحدها دون أسر.</numerusform>
            <numerusform>لعب كل طرف نقلتين بالملوك وحدها دون أسر.</numerusform>
            <numerusform>لعب كل طرف %Ln نقلات بالملوك وحدها دون أسر.</numerusform>
            <numerusform>لعب كل طرف %Ln نقلة بالملوك وحدها دون أسر.</numerusform>
            <numerusform>لعب كل طرف %Ln نقلة بالملوك وحدها دون أسر.</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken: %1</source>
        <translation>الأسرى: %1</translation>
    </message>
    <message>
        <source>A capture is compulsory.</source>
        <translation>الأسر إجباري.</translation>
    </message>
    <message>
        <source>Moves left before a draw: %1.</source>
        <translation>النقلات المتبقية قبل التعادل: %1.</translation>
    </message>
    <message>
        <source>Pieces taken: %1.</source>
        <translation>القطع المأسورة: %1.</translation>
    </message>
    <message>
        <source>Takes a king.</source>
        <translation>أُسر ملك.</translation>
    </message>
    <message>
        <source>Takes a man.</source>
        <translation>أُسر حجر.</translation>
    </message>
    <message>
        <source>Crowned.</source>
        <translation>تُوِّج ملكًا.</translation>
    </message>
    <message>
        <source>White</source>
        <translation>الأبيض</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>الأسود</translation>
    </message>
    <message>
        <source>Play is on the dark squares. A man moves one square diagonally forward, and is crowned a king when it ends a move on the far row. Kings also move backward. You lose when you have no move.</source>
        <translation>يجري اللعب على المربعات الداكنة. يتحرك الحجر مربعًا واحدًا قطريًا إلى الأمام، ويُتوَّج ملكًا إذا أنهى نقلته في الصف الأخير. والملك يتحرك إلى الخلف أيضًا. تخسر إذا لم تبقَ لك نقلة.</translation>
    </message>
    <message>
        <source>Capture by jumping over an opposing piece to an empty square behind it. Capturing is compulsory, and goes on for as long as the same piece can jump again.</source>
        <translation>تأسر قطعة الخصم بالقفز فوقها إلى مربع فارغ خلفها. الأسر إجباري، ويستمر ما دامت القطعة نفسها تستطيع القفز مجددًا.</translation>
    </message>
    <message>
        <source>In English draughts Black starts. Men capture forward only, kings move one square, you may choose any capture, and crowning ends the move.</source>
        <translation>في الداما الإنجليزية يبدأ الأسود. تأسر الأحجار إلى الأمام فقط، ويتحرك الملك مربعًا واحدًا، ولك أن تختار أي أسر، والتتويج ينهي النقلة.</translation>
    </message>
    <message>
        <source>In international draughts White starts. Men also capture backward, and kings move and capture along a whole diagonal. You must take as many pieces as you can. Taken pieces stay in the way until the move ends and cannot be jumped twice, and a man that only passes the far row is not crowned.</source>
        <translation>في الداما الدولية يبدأ الأبيض. تأسر الأحجار إلى الخلف أيضًا، ويتحرك الملك ويأسر على طول القطر. عليك أسر أكبر عدد ممكن من القطع. تبقى القطع المأسورة في الطريق حتى تنتهي النقلة ولا يجوز القفز فوقها مرتين، ولا يُتوَّج الحجر بمجرد مروره بالصف الأخير.</translation>
    </message>
    <message>
        <source>It is a draw when a position comes up for the third time, or after 40 moves each (25 in international draughts) with kings only and no capture. In international draughts a lone king also draws after 16 moves each against three pieces that include a king, and after 5 against one or two that include a king.</source>
        <translation>يقع التعادل عند تكرار الوضعية للمرة الثالثة، أو بعد ٤٠ نقلة لكل طرف (٢٥ في الداما الدولية) بالملوك وحدها دون أسر. وفي الداما الدولية يتعادل الملك الوحيد أيضًا بعد ١٦ نقلة لكل طرف أمام ثلاث قطع بينها ملك، وبعد ٥ نقلات أمام ملك وحده أو قطعتين إحداهما ملك.</translation>
    </message>
    <message>
        <source>To type a move, use the squares&apos; numbers: 11-15 for a step, and 22x15x8 for a capture. 22x8 will do where only one capture fits.</source>
        <translation>لكتابة نقلة استخدم أرقام المربعات: ⁨11-15⁩ للخطوة، و⁨22x15x8⁩ للأسر. وتكفي ⁨22x8⁩ إذا لم يطابقها إلا أسر واحد.</translation>
    </message>
    <message>
        <source>Draughts</source>
        <translation>الداما</translation>
    </message>
    <message>
        <source>Jump, capture and crown.</source>
        <translation>قفز وأسر وتتويج.</translation>
    </message>
    <message>
        <source>8×8, 10×10</source>
        <translation>٨×٨، ١٠×١٠</translation>
    </message>
    <message>
        <source>English</source>
        <translation>الإنجليزية</translation>
    </message>
    <message>
        <source>8×8. Men capture forward only, and any capture may be chosen.</source>
        <translation>٨×٨. تأسر الأحجار إلى الأمام فقط، ويجوز اختيار أي أسر.</translation>
    </message>
    <message>
        <source>International</source>
        <translation>الدولية</translation>
    </message>
    <message>
        <source>10×10. Men capture backward too, kings fly, and the most pieces must be taken.</source>
        <translation>١٠×١٠. تأسر الأحجار إلى الخلف أيضًا، ويقطع الملك القطر كله، ويجب أسر أكبر عدد من القطع.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a square or a range of squares.</source>
        <translation>«%1» ليس مربعًا ولا نطاقًا من المربعات.</translation>
    </message>
    <message>
        <source>Square %1 is listed twice.</source>
        <translation>المربع %1 مذكور مرتين.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a draughts position. Give the side to move and each side&apos;s squares, as in W:W21,K22:B1-5.</source>
        <translation>«%1» ليست وضعية داما. اذكر صاحب الدور ومربعات كل طرف، مثل ⁨W:W21,K22:B1-5⁩.</translation>
    </message>
    <message>
        <source>This board has no square %1. Its squares are 1 to %2.</source>
        <translation>لا يوجد المربع %1 في هذه الرقعة. مربعاتها من 1 إلى %2.</translation>
    </message>
    <message>
        <source>Type square numbers, such as 11-15, or 22x15x8 for a capture.</source>
        <translation>اكتب أرقام المربعات، مثل ⁨11-15⁩، أو ⁨22x15x8⁩ للأسر.</translation>
    </message>
    <message>
        <source>Pick one of your pieces.</source>
        <translation>اختر إحدى قطعك.</translation>
    </message>
    <message>
        <source>Choose where it goes.</source>
        <translation>اختر وجهتها.</translation>
    </message>
    <message>
        <source>The capture goes on. Choose where it lands next.</source>
        <translation>الأسر مستمر. اختر مربع الهبوط التالي.</translation>
    </message>
    <message>
        <source>That move is not legal.</source>
        <translation>هذه النقلة غير قانونية.</translation>
    </message>
    <message>
        <source>More than one capture fits %1. Give every landing square: %2.</source>
        <translation>أكثر من أسر يطابق %1. اذكر كل مربعات الهبوط: %2.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 إلى %2</translation>
    </message>
    <message>
        <source>%1 takes to %2</source>
        <translation>أسر من %1 إلى %2</translation>
    </message>
    <message>
        <source>%1, to %2</source>
        <translation>%1، ثم إلى %2</translation>
    </message>
    <message>
        <source>Looks at its move and your reply, but now and then gives a piece away.</source>
        <translation>يحسب نقلته وردّك، لكنه يفرّط في قطعة بين حين وآخر.</translation>
    </message>
    <message>
        <source>Looks about two moves ahead for each side, and follows captures to their end.</source>
        <translation>يحسب نحو نقلتين لكل طرف، ويتابع سلاسل الأسر حتى نهايتها.</translation>
    </message>
    <message>
        <source>Looks about six moves ahead for each side, and sees most combinations coming.</source>
        <translation>يحسب نحو ست نقلات لكل طرف، ويتوقع معظم المناورات.</translation>
    </message>
    <message>
        <source>There is no piece on %1.</source>
        <translation>لا توجد قطعة في %1.</translation>
    </message>
    <message>
        <source>The piece on %1 is not yours.</source>
        <translation>القطعة في %1 ليست لك.</translation>
    </message>
    <message>
        <source>The man is crowned on %1, which ends the move.</source>
        <translation>يُتوَّج الحجر في %1، وبذلك تنتهي النقلة.</translation>
    </message>
    <message>
        <source>The move ends on %1.</source>
        <translation>تنتهي النقلة في %1.</translation>
    </message>
    <message>
        <source>The piece on %1 cannot move.</source>
        <translation>القطعة في %1 لا تستطيع التحرك.</translation>
    </message>
    <message>
        <source>You must take as many pieces as you can, which is %1. Capture from %2.</source>
        <translation>عليك أسر أكبر عدد ممكن من القطع، وهو %1. ابدأ الأسر من %2.</translation>
    </message>
    <message>
        <source>A capture is compulsory. Capture from %1.</source>
        <translation>الأسر إجباري. ابدأ الأسر من %1.</translation>
    </message>
    <message>
        <source>A capture is compulsory. From %1, jump to %2.</source>
        <translation>الأسر إجباري. اقفز من %1 إلى %2.</translation>
    </message>
    <message>
        <source>The capture must go on. From %1, jump to %2.</source>
        <translation>يجب مواصلة الأسر. اقفز من %1 إلى %2.</translation>
    </message>
    <message>
        <source>Square %1 is not empty.</source>
        <translation>المربع %1 ليس فارغًا.</translation>
    </message>
    <message>
        <source>Pieces move along the diagonals.</source>
        <translation>تتحرك القطع على الأقطار.</translation>
    </message>
    <message>
        <source>Another piece is in the way.</source>
        <translation>هناك قطعة أخرى تسد الطريق.</translation>
    </message>
    <message>
        <source>A king moves one square at a time, unless it captures.</source>
        <translation>يتحرك الملك مربعًا واحدًا في كل مرة، إلا عند الأسر.</translation>
    </message>
    <message>
        <source>A man moves one square at a time, unless it captures.</source>
        <translation>يتحرك الحجر مربعًا واحدًا في كل مرة، إلا عند الأسر.</translation>
    </message>
    <message>
        <source>Men do not capture backward in English draughts.</source>
        <translation>لا تأسر الأحجار إلى الخلف في الداما الإنجليزية.</translation>
    </message>
    <message>
        <source>Men do not move backward.</source>
        <translation>لا تتحرك الأحجار إلى الخلف.</translation>
    </message>
    <message>
        <source>Takes the pieces on %1.</source>
        <translation>أُسرت القطع في %1.</translation>
    </message>
    <message>
        <source>Takes the king on %1.</source>
        <translation>أُسر الملك في %1.</translation>
    </message>
    <message>
        <source>Takes the man on %1.</source>
        <translation>أُسر الحجر في %1.</translation>
    </message>
    <message>
        <source>K crowned king kings</source>
        <extracomment>A piece&apos;s letter, and then the words that a player may type to ask where such pieces are.</extracomment>
        <translation>م ملك ملوك</translation>
    </message>
    <message>
        <source>M man men</source>
        <translation>ح حجر أحجار</translation>
    </message>
    <message>
        <source>Often forgets to check whether you can jump its men.</source>
        <translation>كثيرًا ما ينسى أن يتحقق هل تستطيع القفز فوق أحجاره.</translation>
    </message>
    <message>
        <source>Examines up to ten million positions a move, which takes a second or two.</source>
        <translation>يفحص حتى عشرة ملايين وضعية في كل نقلة، ويستغرق ذلك ثانية أو ثانيتين.</translation>
    </message>
    <message>
        <source>It costs about %1 men.</source>
        <translation>كلفتها بالأحجار نحو %1.</translation>
    </message>
    <message>
        <source>checkers, chequers, dames</source>
        <extracomment>Other names that a player may search for. Give those that are usual in your language.</extracomment>
        <translation>داما، دامة، الدامة، ضامة، الضامة</translation>
    </message>
</context>
<context>
    <name>DrawOffer</name>
    <message>
        <source>Play On</source>
        <translation>متابعة اللعب</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
</context>
<context>
    <name>EditDialog</name>
    <message>
        <source>Edit</source>
        <translation>تحرير</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>EndingDialog</name>
    <message>
        <source>Goes back to the lobby.</source>
        <translation>يعيدك إلى الردهة.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>مباراة أخرى</translation>
    </message>
    <message>
        <source>Goes back to the tournament.</source>
        <translation>يعيدك إلى البطولة.</translation>
    </message>
    <message>
        <source>View Final Board</source>
        <translation>عرض اللوحة النهائية</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
</context>
<context>
    <name>EngineChoices</name>
    <message>
        <source>Command</source>
        <translation>الأمر</translation>
    </message>
    <message>
        <source>A program and its options</source>
        <translation>برنامج وخياراته</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>القوة</translation>
    </message>
    <message>
        <source>This engine has no setting for its strength. Options can limit its nodes.</source>
        <translation>لا إعداد للقوة في هذا المحرك. يمكنك تحديد عُقده من الخيارات.</translation>
    </message>
    <message>
        <source>The engine failed. Options says why.</source>
        <translation>تعطّل المحرك. تجد السبب في الخيارات.</translation>
    </message>
    <message>
        <source>Asking the engine for its options…</source>
        <translation>جارٍ سؤال المحرك عن خياراته…</translation>
    </message>
    <message>
        <source>Options runs the engine, to ask for its strengths.</source>
        <translation>زر الخيارات يشغّل المحرك ليسأله عن درجات قوته.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>الخيارات</translation>
    </message>
    <message>
        <source>Time a move</source>
        <translation>الوقت لكل نقلة</translation>
    </message>
    <message>
        <source>Time a move, if there is no clock</source>
        <translation>الوقت لكل نقلة، إن لم تكن هناك ساعة</translation>
    </message>
    <message>
        <source>If there is no clock</source>
        <translation>إن لم تكن هناك ساعة</translation>
    </message>
</context>
<context>
    <name>EngineDialog</name>
    <message>
        <source>The engine failed</source>
        <translation>تعطّل المحرك</translation>
    </message>
    <message>
        <source>The match is kept as it stands.</source>
        <translation>المباراة محفوظة كما هي.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>إعادة المحاولة</translation>
    </message>
    <message>
        <source>Let Master Play</source>
        <translation>إسناد اللعب للأستاذ</translation>
    </message>
    <message>
        <source>Keep for Later</source>
        <translation>حفظ لوقت لاحق</translation>
    </message>
    <message>
        <source>Waiting for the engine</source>
        <translation>في انتظار المحرك</translation>
    </message>
    <message>
        <source>Keep Waiting</source>
        <translation>مواصلة الانتظار</translation>
    </message>
    <message>
        <source>It has not answered yet.</source>
        <translation>لم يردّ بعد.</translation>
    </message>
</context>
<context>
    <name>EngineOptionsScreen</name>
    <message>
        <source>Engine Options</source>
        <translation>خيارات المحرك</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>تنقّل</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تغيير</translation>
    </message>
    <message>
        <source>Reset to Defaults</source>
        <translation>استعادة الافتراضي</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>القوة</translation>
    </message>
    <message>
        <source>Limit by</source>
        <translation>التحديد حسب</translation>
    </message>
    <message>
        <source>It takes less when its clock is short.</source>
        <translation>يستغرق أقل حين يقلّ وقته.</translation>
    </message>
    <message>
        <source>Time a move</source>
        <translation>الوقت لكل نقلة</translation>
    </message>
    <message>
        <source>Nodes a move</source>
        <translation>العُقد لكل نقلة</translation>
    </message>
    <message>
        <source>Fewer make it weaker.</source>
        <translation>كلما قلّت ضعف لعبه.</translation>
    </message>
    <message>
        <source>The engine&apos;s own options</source>
        <translation>خيارات المحرك الخاصة</translation>
    </message>
    <message>
        <source>Asking the engine for its options…</source>
        <translation>جارٍ سؤال المحرك عن خياراته…</translation>
    </message>
    <message>
        <source>It has none.</source>
        <translation>ليس له خيارات.</translation>
    </message>
    <message>
        <source>The data file asks to run this as the engine. You have not used it on this computer, and it can do all that you can.</source>
        <translation>يطلب ملف البيانات تشغيل هذا الأمر محركًا. لم تستخدمه على هذا الحاسوب، وبإمكانه فعل كل ما يمكنك فعله.</translation>
    </message>
    <message>
        <source>The engine failed.</source>
        <translation>تعطّل المحرك.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>إعادة المحاولة</translation>
    </message>
    <message>
        <source>Run It</source>
        <translation>تشغيله</translation>
    </message>
</context>
<context>
    <name>EngineOutput</name>
    <message>
        <source>Its last line was “%1”.</source>
        <translation>كان سطره الأخير «%1».</translation>
    </message>
    <message>
        <source>Up reads what it printed.</source>
        <translation>السهم لأعلى يقرأ ما كتبه.</translation>
    </message>
    <message>
        <source>What it printed last</source>
        <translation>آخر ما كتبه</translation>
    </message>
    <message>
        <source>It has printed nothing else.</source>
        <translation>لم يكتب شيئًا آخر.</translation>
    </message>
</context>
<context>
    <name>EngineValue</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export as CSV</source>
        <translation>تصدير بصيغة CSV</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
</context>
<context>
    <name>ExportFile</name>
    <message>
        <source>%1 was not written: it is the data file itself.</source>
        <translation>لم يُكتب الملف %1: فهو ملف البيانات نفسه.</translation>
    </message>
    <message>
        <source>%1 was not written: %2.</source>
        <translation>لم يُكتب الملف %1: %2.</translation>
    </message>
</context>
<context>
    <name>FileChooserPage</name>
    <message>
        <source>Choose</source>
        <translation>اختيار</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Up one folder</source>
        <translation>المجلد الأعلى</translation>
    </message>
    <message>
        <source>Type a path</source>
        <translation>كتابة مسار</translation>
    </message>
    <message>
        <source>Folder or file</source>
        <translation>مجلد أو ملف</translation>
    </message>
    <message>
        <source>Erase a letter</source>
        <translation>حذف حرف</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>ليس ملفًا عاديًا.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>تتعذّر قراءته: %1.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>تعذّرت كتابة %1: %2.</translation>
    </message>
    <message>
        <source>%1 could not be removed: %2.</source>
        <translation>تعذّرت إزالة %1: %2.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB.</source>
        <translation>حجم الملف أكبر من %1 ميغابايت.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>الملف فارغ.</translation>
    </message>
    <message>
        <source>No game was found in the file. Chess is read from .pgn files, draughts from .pdn and Go from .sgf.</source>
        <translation>لم يُعثر على مباراة في الملف. تُقرأ مباريات الشطرنج من ملفات ⁨.pgn⁩، والداما من ⁨.pdn⁩، وغو من ⁨.sgf⁩.</translation>
    </message>
    <message>
        <source>Move %1 (%2): %3</source>
        <translation>النقلة %1 (%2): %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a position.</source>
        <translation>«%1» ليست وضعية.</translation>
    </message>
    <message>
        <source>Move %1 (%2) can be played in more than one way, and the later moves do not tell which. It was read as %3.</source>
        <translation>يمكن لعب النقلة %1 (%2) بأكثر من طريقة، ولا تبيّن النقلات اللاحقة أيها المقصود. قُرئت على أنها %3.</translation>
    </message>
    <message numerus="yes">
        <source>The game has more than %n move(s).</source>
        <translation>
            <numerusform>في المباراة نقلات أكثر من المسموح.</numerusform>
            <numerusform>في المباراة أكثر من نقلة واحدة.</numerusform>
            <numerusform>في المباراة أكثر من نقلتين.</numerusform>
            <numerusform>في المباراة أكثر من %Ln نقلات.</numerusform>
            <numerusform>في المباراة أكثر من %Ln نقلة.</numerusform>
            <numerusform>في المباراة أكثر من %Ln نقلة.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move.</source>
        <translation>«%1» ليست نقلة.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n game(s) of a file are read.</source>
        <translation>
            <numerusform>لا تُقرأ أي مباراة من الملف.</numerusform>
            <numerusform>لا تُقرأ من الملف إلا المباراة الأولى.</numerusform>
            <numerusform>لا تُقرأ من الملف إلا أول مباراتين.</numerusform>
            <numerusform>لا تُقرأ من الملف إلا أول %Ln مباريات.</numerusform>
            <numerusform>لا تُقرأ من الملف إلا أول %Ln مباراة.</numerusform>
            <numerusform>لا تُقرأ من الملف إلا أول %Ln مباراة.</numerusform>
        </translation>
    </message>
    <message>
        <source>The value [%1] has no property name.</source>
        <translation>القيمة [%1] بلا اسم خاصية.</translation>
    </message>
    <message>
        <source>GM[%1] is another game than Go.</source>
        <translation>الخاصية GM بالقيمة %1 تدل على لعبة غير غو.</translation>
    </message>
    <message>
        <source>The komi &quot;%1&quot; is not a number.</source>
        <translation>قيمة الكومي «%1» ليست عددًا.</translation>
    </message>
    <message>
        <source>%1[%2] is not a point of this board.</source>
        <translation>القيمة [%2] في الخاصية %1 ليست تقاطعًا في هذه اللوحة.</translation>
    </message>
    <message>
        <source>The variant &quot;%1&quot; is not supported.</source>
        <translation>النوع «%1» غير مدعوم.</translation>
    </message>
    <message>
        <source>A variation is not closed.</source>
        <translation>أحد التفريعات غير مغلق.</translation>
    </message>
    <message>
        <source>A comment is not closed.</source>
        <translation>أحد التعليقات غير مغلق.</translation>
    </message>
    <message>
        <source>The tag %1 is not closed.</source>
        <translation>الوسم %1 غير مغلق.</translation>
    </message>
    <message>
        <source>A bracket closes a variation that was not opened.</source>
        <translation>هناك قوس يغلق تفريعًا لم يُفتح.</translation>
    </message>
    <message>
        <source>The disk is full</source>
        <translation>القرص ممتلئ</translation>
    </message>
    <message>
        <source>The file is not in Unicode, and cannot hold all of this game&apos;s letters. Save the game in a new file.</source>
        <translation>الملف ليس بترميز يونيكود، ولا يتسع لكل حروف هذه المباراة. احفظها في ملف جديد.</translation>
    </message>
    <message>
        <source>The file holds games of another kind.</source>
        <translation>في الملف مباريات من لعبة أخرى.</translation>
    </message>
    <message>
        <source>The file is full, or ends in a broken game that would swallow this one. Save the game in a new file.</source>
        <translation>الملف ممتلئ، أو ينتهي بمباراة تالفة ستبتلع هذه المباراة. احفظها في ملف جديد.</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>أوروبا الغربية</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>أوروبا الوسطى</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>السيريلية</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>العربية</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>اليونانية</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>التركية</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>العبرية</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>البلطيقية</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>اليابانية</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>الصينية المبسطة</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>الصينية التقليدية</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>الكورية</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>يونيكود</translation>
    </message>
    <message>
        <source>The file does not name its encoding, and was read as %1.</source>
        <translation>لا يذكر الملف ترميزه، فقُرئ بترميز %1.</translation>
    </message>
    <message>
        <source>Some characters do not fit the encoding %1, and were replaced.</source>
        <translation>بعض المحارف لا يوافق الترميز %1، فاستُبدل.</translation>
    </message>
    <message>
        <source>There is no encoding called &quot;%1&quot;.</source>
        <translation>لا يوجد ترميز باسم «%1».</translation>
    </message>
    <message>
        <source>The file is not text, or is UTF-16 without a byte-order mark. Save it as UTF-8.</source>
        <translation>الملف ليس نصًا، أو هو بترميز UTF-16 بلا علامة ترتيب البايتات. احفظه بترميز UTF-8.</translation>
    </message>
    <message>
        <source>The game has more than a million moves, tags and marks.</source>
        <translation>في المباراة أكثر من مليون نقلة ووسم وعلامة.</translation>
    </message>
    <message>
        <source>The game&apos;s variations are nested more than %1 deep.</source>
        <translation>تفريعات المباراة متداخلة بعمق يزيد على %1.</translation>
    </message>
    <message>
        <source>The result &quot;%1&quot; was not understood.</source>
        <translation>لم تُفهم النتيجة «%1».</translation>
    </message>
    <message>
        <source>A new position is set up after move %1, so the main line ends there.</source>
        <translation>يُرتَّب وضع جديد بعد النقلة %1، لذا ينتهي المسار الرئيسي عندها.</translation>
    </message>
    <message>
        <source>Italian draughts</source>
        <translation>الداما الإيطالية</translation>
    </message>
    <message>
        <source>Pool checkers</source>
        <translation>داما البول</translation>
    </message>
    <message>
        <source>Spanish draughts</source>
        <translation>الداما الإسبانية</translation>
    </message>
    <message>
        <source>Russian draughts</source>
        <translation>الداما الروسية</translation>
    </message>
    <message>
        <source>Brazilian draughts</source>
        <translation>الداما البرازيلية</translation>
    </message>
    <message>
        <source>Canadian draughts</source>
        <translation>الداما الكندية</translation>
    </message>
    <message>
        <source>Portuguese draughts</source>
        <translation>الداما البرتغالية</translation>
    </message>
    <message>
        <source>Czech draughts</source>
        <translation>الداما التشيكية</translation>
    </message>
    <message>
        <source>Turkish draughts</source>
        <translation>الداما التركية</translation>
    </message>
    <message>
        <source>Thai draughts</source>
        <translation>الداما التايلندية</translation>
    </message>
    <message>
        <source>Frisian draughts</source>
        <translation>الداما الفريزية</translation>
    </message>
    <message>
        <source>Spantsiretti draughts</source>
        <translation>داما سبانتسيريتي</translation>
    </message>
    <message>
        <source>%1 is not supported. Only international and English draughts are.</source>
        <translation>غير مدعوم: %1. المدعوم هو الداما الدولية والإنجليزية فقط.</translation>
    </message>
    <message>
        <source>By its squares this is %1, which is not supported. If it is not, give the game a GameType tag.</source>
        <translation>تدل مربعاتها على أنها من %1، وهي غير مدعومة. إن لم تكن كذلك فأضف إلى المباراة وسم GameType.</translation>
    </message>
    <message>
        <source>Russian or Brazilian draughts</source>
        <translation>الداما الروسية أو البرازيلية</translation>
    </message>
    <message>
        <source>Italian or Spanish draughts</source>
        <translation>الداما الإيطالية أو الإسبانية</translation>
    </message>
    <message>
        <source>The turn cannot be passed here.</source>
        <translation>لا يمكن تمرير الدور هنا.</translation>
    </message>
    <message>
        <source>English</source>
        <translation>الإنجليزية</translation>
    </message>
    <message>
        <source>German</source>
        <translation>الألمانية</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>الإسبانية</translation>
    </message>
    <message>
        <source>French</source>
        <translation>الفرنسية</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>الهولندية</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>البرتغالية</translation>
    </message>
    <message>
        <source>Hungarian</source>
        <translation>المجرية</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>البولندية</translation>
    </message>
    <message>
        <source>Czech</source>
        <translation>التشيكية</translation>
    </message>
    <message>
        <source>Move %1 is a null move (%2), so the main line ends there.</source>
        <translation>النقلة %1 نقلة فارغة (%2)، لذا ينتهي المسار الرئيسي عندها.</translation>
    </message>
    <message>
        <source>The piece letters were read as %1. Read as %2, they make another legal game.</source>
        <translation>قُرئت حروف القطع باللغة %1. ولو قُرئت باللغة %2 لأعطت مباراة صحيحة أخرى.</translation>
    </message>
    <message>
        <source>The piece letters were read as %1.</source>
        <translation>قُرئت حروف القطع باللغة %1.</translation>
    </message>
    <message>
        <source>This is Chess960, which is not supported.</source>
        <translation>هذه مباراة شطرنج 960، وهو غير مدعوم.</translation>
    </message>
    <message>
        <source>The board size %1 is not supported. Boards are square, from 5 to 19.</source>
        <translation>حجم اللوحة %1 غير مدعوم. اللوحات مربعة، من ٥ إلى ١٩.</translation>
    </message>
    <message>
        <source>The komi %1 is too large.</source>
        <translation>الكومي %1 أكبر من اللازم.</translation>
    </message>
    <message>
        <source>A node has more than a thousand properties.</source>
        <translation>في إحدى العُقد أكثر من ألف خاصية.</translation>
    </message>
    <message>
        <source>The game sets up too many positions.</source>
        <translation>ترتّب المباراة أوضاعًا أكثر من اللازم.</translation>
    </message>
    <message>
        <source>%1 The game is played only up to there.</source>
        <translation>%1 تُلعب المباراة إلى هذا الموضع فقط.</translation>
    </message>
    <message>
        <source>A line cannot be played to its end. %1</source>
        <translation>يتعذّر لعب أحد المسارات إلى نهايته. %1</translation>
    </message>
    <message>
        <source>The game&apos;s closing bracket is missing, so it may have been cut short.</source>
        <translation>قوس إغلاق المباراة مفقود، فربما بُترت.</translation>
    </message>
    <message>
        <source>The game has more than a thousand tags.</source>
        <translation>في المباراة أكثر من ألف وسم.</translation>
    </message>
    <message>
        <source>A line that cannot be played is kept as a comment. %1</source>
        <translation>حُفظ مسار يتعذّر لعبه في صورة تعليق. %1</translation>
    </message>
    <message>
        <source>%1 The game names no variant. It was read as English draughts, but may be of a kind that is not supported, such as Spanish or Italian.</source>
        <translation>%1 لا تذكر المباراة نوعها. قُرئت على أنها داما إنجليزية، وقد تكون من نوع غير مدعوم، كالإسبانية أو الإيطالية.</translation>
    </message>
    <message>
        <source>%1 The game names no variant. It was read as international draughts, but may be of a kind that is not supported, such as Frisian.</source>
        <translation>%1 لا تذكر المباراة نوعها. قُرئت على أنها داما دولية، وقد تكون من نوع غير مدعوم، كالفريزية.</translation>
    </message>
    <message>
        <source>The last 0-0 cannot be castling, and was read as the result.</source>
        <translation>لا يصح أن تكون 0-0 الأخيرة تبييتًا، فقُرئت على أنها النتيجة.</translation>
    </message>
    <message>
        <source>Some text is outside every property, and was left out. A bracket may be misplaced.</source>
        <translation>بعض النص يقع خارج كل خاصية، فأُهمل. ربما وُضع قوس في غير مكانه.</translation>
    </message>
    <message>
        <source>The file fits both UTF-8 and the encoding that it names. It was read as UTF-8.</source>
        <translation>يوافق الملف ترميز UTF-8 والترميز الذي يذكره معًا، فقُرئ بترميز UTF-8.</translation>
    </message>
</context>
<context>
    <name>FiveByFive</name>
    <message>
        <source>5x5 Tic-Tac-Toe</source>
        <translation>إكس أو ٥×٥</translation>
    </message>
    <message>
        <source>Collect the most threes.</source>
        <translation>اجمع أكبر عدد من الثلاثيات.</translation>
    </message>
    <message>
        <source>X starts. Take turns marking an empty cell until each of you has twelve marks and one cell is left.</source>
        <translation>يبدأ X. يتناوب اللاعبان على وضع علامة في خانة فارغة حتى يصير لكل منهما اثنتا عشرة علامة وتبقى خانة واحدة.</translation>
    </message>
    <message>
        <source>Any three of your marks side by side in a row, column or diagonal are worth a point. Threes may overlap, so four in a line are worth two.</source>
        <translation>كل ثلاث من علاماتك متجاورة في صف أو عمود أو قطر تساوي نقطة. ويجوز أن تتداخل الثلاثيات، فالأربع في خط واحد تساوي نقطتين.</translation>
    </message>
    <message>
        <source>The higher score wins.</source>
        <translation>يفوز صاحب النقاط الأكثر.</translation>
    </message>
    <message>
        <source>Makes a new three if it can, or else stops one of yours. Otherwise it takes the centre, a corner or the first free cell.</source>
        <translation>يكوّن ثلاثية جديدة إن استطاع، أو يمنع إحدى ثلاثياتك. وإلا أخذ المركز أو زاوية أو أول خانة فارغة.</translation>
    </message>
</context>
<context>
    <name>FocusNarrator</name>
    <message>
        <source>on</source>
        <translation>مفعَّل</translation>
    </message>
    <message>
        <source>off</source>
        <translation>متوقف</translation>
    </message>
    <message>
        <source>button</source>
        <translation>زر</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>مفتاح تبديل</translation>
    </message>
    <message>
        <source>dialog</source>
        <translation>مربع حوار</translation>
    </message>
    <message>
        <source>text field</source>
        <translation>حقل نص</translation>
    </message>
    <message>
        <source>slider</source>
        <translation>شريط تمرير</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>حُذف %1</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>حُدِّد %1</translation>
    </message>
    <message>
        <source>end of text</source>
        <translation>نهاية النص</translation>
    </message>
</context>
<context>
    <name>FolderTable</name>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>الحجم</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>آخر تعديل</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>Single Game</source>
        <translation>جولة واحدة</translation>
    </message>
    <message>
        <source>Best of 3</source>
        <translation>الأفضل من ٣</translation>
    </message>
    <message>
        <source>Best of 5</source>
        <translation>الأفضل من ٥</translation>
    </message>
    <message>
        <source>First to 5</source>
        <translation>الأسبق إلى ٥</translation>
    </message>
    <message>
        <source>Two Rounds</source>
        <translation>جولتان</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>%1%</source>
        <translation>%1٪</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 ث</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 د %2 ث</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 س %2 د</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date, with the month as a word so that it cannot be mistaken for the day.</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1، %2</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Separates the items of a list.</extracomment>
        <translation>، </translation>
    </message>
</context>
<context>
    <name>FourByFour</name>
    <message>
        <source>4x4 Tic-Tac-Toe</source>
        <translation>إكس أو ٤×٤</translation>
    </message>
    <message>
        <source>Slide three into a line.</source>
        <translation>حرّك ثلاث قطع إلى خط واحد.</translation>
    </message>
    <message>
        <source>Each side begins with four tokens on the top and bottom rows. X starts.</source>
        <translation>يبدأ كل طرف بأربع قطع في الصفين العلوي والسفلي. النقلة الأولى من نصيب X.</translation>
    </message>
    <message>
        <source>On your turn, slide one of your tokens a single step up, down, left or right into an empty cell.</source>
        <translation>في دورك، حرّك إحدى قطعك خطوة واحدة إلى خانة فارغة فوقها أو تحتها أو عن يسارها أو يمينها.</translation>
    </message>
    <message>
        <source>Three of your tokens side by side in a row, column or diagonal win.</source>
        <translation>تفوز بثلاث من قطعك متجاورة في صف أو عمود أو قطر.</translation>
    </message>
    <message>
        <source>It is a draw if the player to move cannot slide, or if the same position comes up for the third time.</source>
        <translation>يقع التعادل إذا عجز صاحب الدور عن التحرك، أو تكررت الوضعية نفسها للمرة الثالثة.</translation>
    </message>
    <message>
        <source>Looks three moves ahead, and likes pairs that have room to become three.</source>
        <translation>يحسب ثلاث نقلات، ويفضّل الأزواج التي أمامها متسع لتصير ثلاثيات.</translation>
    </message>
    <message>
        <source>%1 has no token that can slide.</source>
        <translation>ليس لدى %1 قطعة يمكن تحريكها.</translation>
    </message>
    <message>
        <source>You have no token on %1.</source>
        <translation>ليس لديك قطعة في %1.</translation>
    </message>
    <message>
        <source>The token on %1 has no empty cell beside it.</source>
        <translation>لا خانة فارغة بجوار القطعة في %1.</translation>
    </message>
    <message>
        <source>A token slides one step up, down, left or right.</source>
        <translation>تتحرك القطعة خطوة واحدة إلى الأعلى أو الأسفل أو اليسار أو اليمين.</translation>
    </message>
</context>
<context>
    <name>FourInARow</name>
    <message>
        <source>Four-in-a-Row</source>
        <translation>أربعة في صف</translation>
    </message>
    <message>
        <source>Drop discs, line up four.</source>
        <translation>أسقط الأقراص وصُفّ أربعة.</translation>
    </message>
    <message>
        <source>Four or more of your discs side by side in a row, column or diagonal win. A full frame without that is a draw.</source>
        <translation>تفوز بأربعة أو أكثر من أقراصك متجاورة في صف أو عمود أو قطر. وإن امتلأ الإطار دون ذلك فالنتيجة تعادل.</translation>
    </message>
    <message>
        <source>Opens in the centre, sees wins and double threats for both sides, and otherwise looks up to eight moves ahead. Strong, but not perfect.</source>
        <translation>يفتتح في الوسط، ويرى فرص الفوز والتهديدات المزدوجة للطرفين، وفيما عدا ذلك يحسب حتى ثماني نقلات. قوي، لكنه قد يخطئ.</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <translation>العمود %1، الصف %2</translation>
    </message>
    <message>
        <source>The disc landed in row %1.</source>
        <translation>استقر القرص في الصف %1.</translation>
    </message>
    <message>
        <source>connect four, connect 4, 4 in a row, four in a line</source>
        <extracomment>Other names that a player may search for. Give those that are usual in your language.</extracomment>
        <translation>كونكت فور، صل أربعة، أربعة على التوالي</translation>
    </message>
    <message>
        <source>Yellow starts. Take turns choosing a column: your disc falls to its lowest empty place. Red discs have a hole. In text, yellow is X and red is O.</source>
        <translation>يبدأ الأصفر. يختار كل لاعب عمودًا في دوره، فيسقط قرصه إلى أدنى مكان فارغ فيه. الأقراص الحمراء مثقوبة. في النص يُكتب الأصفر X والأحمر O.</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>الأصفر</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>الأحمر</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>أصفر</translation>
    </message>
    <message>
        <source>red</source>
        <translation>أحمر</translation>
    </message>
</context>
<context>
    <name>FrameList</name>
    <message>
        <source>Moves</source>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>تنقّل</translation>
    </message>
</context>
<context>
    <name>FrameRows</name>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Move %1:</source>
        <translation>النقلة %1:</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>الجولة %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>البداية</translation>
    </message>
    <message>
        <source>%1: %2 against %3.</source>
        <translation>%1: %2 ضد %3.</translation>
    </message>
    <message>
        <source>Variation %L1.</source>
        <translation>التفريع %L1.</translation>
    </message>
    <message>
        <source>or %1</source>
        <translation>أو %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>، </translation>
    </message>
    <message>
        <source>Other lines: %1.</source>
        <translation>مسارات أخرى: %1.</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>الفوز من نصيب %1.</translation>
    </message>
    <message>
        <source>It is a draw.</source>
        <translation>النتيجة تعادل.</translation>
    </message>
    <message>
        <source>%1 conceded the match.</source>
        <translation>انتهت المباراة باستسلام %1.</translation>
    </message>
    <message>
        <source>The variation ends here.</source>
        <translation>ينتهي التفريع هنا.</translation>
    </message>
    <message>
        <source>The file gives the result: %1</source>
        <translation>النتيجة بحسب الملف: %1</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>تعليق</translation>
    </message>
    <message numerus="yes">
        <source>%n other line(s)</source>
        <translation>
            <numerusform>لا مسارات أخرى</numerusform>
            <numerusform>مسار آخر واحد</numerusform>
            <numerusform>مساران آخران</numerusform>
            <numerusform>%Ln مسارات أخرى</numerusform>
            <numerusform>%Ln مسارًا آخر</numerusform>
            <numerusform>%Ln مسار آخر</numerusform>
        </translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Needs sight</source>
        <translation>تتطلب الإبصار</translation>
    </message>
    <message>
        <source>Playable by ear</source>
        <translation>تُلعب بالسمع</translation>
    </message>
    <message>
        <source>%1 %2, %3. %4. %5. %6.</source>
        <translation>%1 %2، %3. %4. %5. %6.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1، %2</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Press or choose</source>
        <translation>ضغط أو اختيار</translation>
    </message>
    <message>
        <source>Continue your match with %1.</source>
        <translation>تابع مباراتك بالضغط على %1.</translation>
    </message>
    <message>
        <source>A favourite.</source>
        <translation>من المفضّلة.</translation>
    </message>
</context>
<context>
    <name>GameFileScreen</name>
    <message>
        <source>Games in the file</source>
        <translation>مباريات الملف</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>اختيار</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>إعادة العرض</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>المباراة</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبان</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>ملاحظات</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>متابعة اللعب</translation>
    </message>
    <message>
        <source>Sets up a match from the game&apos;s last position.</source>
        <translation>يجهّز مباراة تبدأ من الوضعية الأخيرة لهذه المباراة.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>الترميز</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>حلّ</translation>
    </message>
    <message>
        <source>Sets the games from this one on as problems, with their moves hidden.</source>
        <translation>يعرض المباريات بدءًا من هذه على هيئة مسائل، مع إخفاء نقلاتها.</translation>
    </message>
</context>
<context>
    <name>GameGrid</name>
    <message>
        <source>Games</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 من %L2</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>اختيار</translation>
    </message>
    <message>
        <source>A screenful back or on</source>
        <translation>شاشة إلى الخلف أو الأمام</translation>
    </message>
    <message>
        <source>The first or last game</source>
        <translation>اللعبة الأولى أو الأخيرة</translation>
    </message>
</context>
<context>
    <name>GameListing</name>
    <message>
        <source>Draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>بلا نتيجة</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>فاز %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 ضد %2</translation>
    </message>
    <message numerus="yes">
        <source>Game %1: %2. %3. %n move(s).</source>
        <translation>
            <numerusform>المباراة %1: %2. %3. بلا نقلات.</numerusform>
            <numerusform>المباراة %1: %2. %3. نقلة واحدة.</numerusform>
            <numerusform>المباراة %1: %2. %3. نقلتان.</numerusform>
            <numerusform>المباراة %1: %2. %3. %Ln نقلات.</numerusform>
            <numerusform>المباراة %1: %2. %3. %Ln نقلة.</numerusform>
            <numerusform>المباراة %1: %2. %3. %Ln نقلة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>السطر %1: %2</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>تتعذّر قراءتها</translation>
    </message>
    <message>
        <source>Game %1 cannot be read. %2</source>
        <translation>تتعذّر قراءة المباراة %1. %2</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Resume</source>
        <translation>استئناف</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>مباراة أخرى</translation>
    </message>
    <message>
        <source>Restart Match</source>
        <translation>إعادة بدء المباراة</translation>
    </message>
    <message>
        <source>New Setup</source>
        <translation>تجهيز جديد</translation>
    </message>
    <message>
        <source>Return to Library</source>
        <translation>العودة إلى المكتبة</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Back to Tournament</source>
        <translation>العودة إلى البطولة</translation>
    </message>
</context>
<context>
    <name>GameNames</name>
    <message>
        <source>All games</source>
        <translation>كل الألعاب</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>komi %1</source>
        <translation>كومي %1</translation>
    </message>
</context>
<context>
    <name>GameRecordScreen</name>
    <message>
        <source>Change the table</source>
        <translation>تغيير الجدول</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>قراءة</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>عرض</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>النوع</translation>
    </message>
</context>
<context>
    <name>Go</name>
    <message>
        <source>Black and White take turns to put a stone on an empty point, or to pass. Black begins. The aim is to hold more of the board.</source>
        <translation>يتناوب الأسود والأبيض على وضع حجر في تقاطع فارغ، أو تمرير الدور. يبدأ الأسود. والهدف السيطرة على مساحة أكبر من اللوحة.</translation>
    </message>
    <message>
        <source>Stones of one colour that are joined along the lines form a chain, and the empty points beside it are its liberties. Fill the last liberty of your opponent&apos;s chain to capture it.</source>
        <translation>أحجار اللون الواحد المتصلة عبر الخطوط تكوّن سلسلة، والتقاطعات الفارغة المجاورة لها هي متنفساتها. سُدّ آخر متنفس لسلسلة خصمك لتأسرها.</translation>
    </message>
    <message>
        <source>You may not leave your own stone without a liberty, unless it captures. Nor may you repeat an earlier position, so a ko cannot be taken back at once.</source>
        <translation>لا يجوز أن تترك حجرك بلا متنفس إلا إذا أسر. ولا يجوز تكرار وضعية سابقة، لذا لا يمكن استرداد الكو فورًا.</translation>
    </message>
    <message>
        <source>After two passes in a row, the stones that could not escape capture are marked as dead. Pick a stone to change its mark, then agree, or play on. Once play has been resumed three times, two passes end the game and every stone counts as alive.</source>
        <translation>بعد تمريرين متتاليين، تُحدَّد الأحجار التي لا مفر لها من الأسر على أنها ميتة. اختر حجرًا لتغيير حالته، ثم وافق أو تابع اللعب. وبعد استئناف اللعب ثلاث مرات، ينهي التمريران المباراة وتُعدّ كل الأحجار حية.</translation>
    </message>
    <message>
        <source>You score a point for each living stone, and for each point that only your living stones surround. White adds komi, usually 6.5, for moving second.</source>
        <translation>تنال نقطة عن كل حجر حي، وعن كل تقاطع لا تحيط به إلا أحجارك الحية. ويضيف الأبيض الكومي، وهو عادةً ٦ نقاط ونصف، لأنه يلعب ثانيًا.</translation>
    </message>
    <message>
        <source>To type a move, give its point, such as d4, or pass. There is no column i. After two passes, type a stone&apos;s point, agree or resume.</source>
        <translation>لكتابة نقلة اذكر تقاطعها، مثل d4، أو اكتب pass للتمرير. لا يوجد عمود i. وبعد تمريرين، اكتب تقاطع حجر، أو agree للموافقة، أو resume لمتابعة اللعب.</translation>
    </message>
    <message>
        <source>A short game, and the best board to learn on. The computer is at its strongest here.</source>
        <translation>مباراة قصيرة، وأفضل لوحة للتعلم. الحاسوب هنا في أقوى حالاته.</translation>
    </message>
    <message>
        <source>A longer game. The computer is clearly weaker here than on the small board.</source>
        <translation>مباراة أطول. الحاسوب هنا أضعف بوضوح منه على اللوحة الصغيرة.</translation>
    </message>
    <message>
        <source>The full board. The computer is much weaker here: even Master judges large territories poorly, and a club player should beat it.</source>
        <translation>اللوحة الكاملة. الحاسوب هنا أضعف بكثير: حتى مستوى «أستاذ» يسيء تقدير المناطق الكبيرة، ويُتوقع أن يهزمه لاعب نادٍ.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>بلا أفضلية</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>غو</translation>
    </message>
    <message>
        <source>Surround more of the board.</source>
        <translation>طوّق مساحة أكبر من اللوحة.</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>الأسود</translation>
    </message>
    <message>
        <source>White</source>
        <translation>الأبيض</translation>
    </message>
    <message>
        <source>Both players have passed. Type a stone&apos;s point to mark it dead or alive, agree to accept the marks, or resume to play on.</source>
        <translation>مرّر اللاعبان. اكتب تقاطع حجر لتحديده ميتًا أو حيًا، أو agree لقبول التحديد، أو resume لمتابعة اللعب.</translation>
    </message>
    <message>
        <source>There is no stone at %1 to mark.</source>
        <translation>لا يوجد في %1 حجر لتحديده.</translation>
    </message>
    <message>
        <source>%1 dead</source>
        <translation>%1 ميت</translation>
    </message>
    <message>
        <source>%2 marked the chain at %1 as dead.</source>
        <translation>%2: تحديد السلسلة في %1 على أنها ميتة.</translation>
    </message>
    <message>
        <source>%1 alive</source>
        <translation>%1 حي</translation>
    </message>
    <message>
        <source>%2 marked the chain at %1 as alive.</source>
        <translation>%2: تحديد السلسلة في %1 على أنها حية.</translation>
    </message>
    <message>
        <source>agree</source>
        <translation>موافقة</translation>
    </message>
    <message>
        <source>%1 agreed to the count.</source>
        <translation>%1: موافقة على العدّ.</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>موافقة</translation>
    </message>
    <message>
        <source>play on</source>
        <translation>متابعة اللعب</translation>
    </message>
    <message>
        <source>%1 chose to play on.</source>
        <translation>%1: اختيار متابعة اللعب.</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>متابعة اللعب</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>تمرير</translation>
    </message>
    <message>
        <source>%1 passed.</source>
        <translation>%1: تمرير الدور.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>تمرير</translation>
    </message>
    <message>
        <source>A stone at %1 would repeat an earlier position.</source>
        <translation>وضع حجر في %1 يكرر وضعية سابقة.</translation>
    </message>
    <message>
        <source>There is already a stone at %1.</source>
        <translation>يوجد حجر في %1 بالفعل.</translation>
    </message>
    <message>
        <source>A stone at %1 would have no liberty, and captures nothing.</source>
        <translation>الحجر في %1 سيكون بلا متنفس، ولن يأسر شيئًا.</translation>
    </message>
    <message>
        <source>The ko at %1 cannot be taken back at once. Play elsewhere first.</source>
        <translation>لا يمكن استرداد الكو في %1 فورًا. العب في مكان آخر أولًا.</translation>
    </message>
    <message>
        <source>Stones taken: %1.</source>
        <translation>الأحجار المأسورة: %1.</translation>
    </message>
    <message>
        <source>Stones in the chain: %1.</source>
        <translation>أحجار السلسلة: %1.</translation>
    </message>
    <message>
        <source>No stones are marked in this game. Capture the dead ones.</source>
        <translation>لا تُحدَّد الأحجار الميتة في هذه المباراة، بل عليك أسرها.</translation>
    </message>
    <message>
        <source>Dead stones are settled only after both players have passed.</source>
        <translation>لا يُحسم أمر الأحجار الميتة إلا بعد أن يمرّر اللاعبان.</translation>
    </message>
    <message>
        <source>A chain is dead as a whole, so the list needs %1 too.</source>
        <translation>السلسلة تموت كاملة، لذا يجب أن تضم القائمة %1 أيضًا.</translation>
    </message>
    <message>
        <source>This board has no point %1.</source>
        <translation>لا يوجد التقاطع %1 في هذه اللوحة.</translation>
    </message>
    <message>
        <source>black stone</source>
        <translation>حجر أسود</translation>
    </message>
    <message>
        <source>white stone</source>
        <translation>حجر أبيض</translation>
    </message>
    <message>
        <source>Black has %1 and White has %2, with komi.</source>
        <translation>للأسود %1 وللأبيض %2، مع الكومي.</translation>
    </message>
    <message>
        <source>Black has %1 and White has %2, with komi and the points for the handicap.</source>
        <translation>للأسود %1 وللأبيض %2، مع الكومي ونقاط الأفضلية.</translation>
    </message>
    <message>
        <source>Taken: %1</source>
        <translation>الأسرى: %1</translation>
    </message>
    <message>
        <source>Your opponent agrees to Black %1, White %2. Agree to end the game, pick a stone to change its mark, or play on.</source>
        <translation>يوافق خصمك على النتيجة: الأسود %1، الأبيض %2. وافق لإنهاء المباراة، أو اختر حجرًا لتغيير حالته، أو تابع اللعب.</translation>
    </message>
    <message>
        <source>The count would be Black %1, White %2. Pick a stone to mark it dead or alive, then agree, or play on.</source>
        <translation>ستكون النتيجة: الأسود %1، الأبيض %2. اختر حجرًا لتحديده ميتًا أو حيًا، ثم وافق أو تابع اللعب.</translation>
    </message>
    <message>
        <source>Two passes now end the game, and every stone will count as alive.</source>
        <translation>تنتهي المباراة الآن بتمريرين، وستُعدّ كل الأحجار حية.</translation>
    </message>
    <message>
        <source>Type a point, such as d4, or pass. There is no column i.</source>
        <translation>اكتب تقاطعًا، مثل d4، أو pass للتمرير. لا يوجد عمود i.</translation>
    </message>
    <message>
        <source>Choose a point.</source>
        <translation>اختر تقاطعًا.</translation>
    </message>
    <message>
        <source>You cannot play at %1.</source>
        <translation>لا يمكنك اللعب في %1.</translation>
    </message>
    <message>
        <source>The position has two stones at %1.</source>
        <translation>تضم الوضعية حجرين في %1.</translation>
    </message>
    <message>
        <source>This board has no point &quot;%1&quot;.</source>
        <translation>لا يوجد التقاطع «%1» في هذه اللوحة.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Go position. Give the side to move and then each side&apos;s stones, as in W:Bd4,e5:Wc3.</source>
        <translation>«%1» ليست وضعية غو. اذكر صاحب الدور ثم أحجار كل طرف، مثل ⁨W:Bd4,e5:Wc3⁩.</translation>
    </message>
    <message>
        <source>The stone at %1 has no liberty.</source>
        <translation>الحجر في %1 بلا متنفس.</translation>
    </message>
    <message>
        <source>Picks the best-looking of a few points, and often overlooks an atari.</source>
        <translation>يختار ما يبدو أفضل من بين بضعة تقاطعات، وكثيرًا ما يغفل عن الأتاري (التهديد بالأسر).</translation>
    </message>
    <message>
        <source>Sees captures and ataris, and tries out a few dozen games before it moves.</source>
        <translation>يرى فرص الأسر والأتاري، ويجرّب بضع عشرات من المباريات قبل أن يلعب.</translation>
    </message>
    <message>
        <source>Tries out a few hundred games before it moves.</source>
        <translation>يجرّب بضع مئات من المباريات قبل أن يلعب.</translation>
    </message>
    <message>
        <source>Tries out up to a few thousand games, and reads short fights.</source>
        <translation>يجرّب حتى بضعة آلاف من المباريات، ويحسب المعارك القصيرة.</translation>
    </message>
    <message>
        <source>Tries out many thousands of games, and takes up to about two seconds.</source>
        <translation>يجرّب آلافًا كثيرة من المباريات، ويستغرق نحو ثانيتين على الأكثر.</translation>
    </message>
    <message>
        <source>The handicap must be 0, or from 2 to 9, not &quot;%1&quot;.</source>
        <translation>يجب أن تكون الأفضلية 0، أو من 2 إلى 9، وليس «%1».</translation>
    </message>
    <message>
        <source>Komi must be a number from -%1 to %1, such as 6.5, not &quot;%2&quot;.</source>
        <translation>يجب أن يكون الكومي عددًا من سالب %1 إلى %1، مثل 6.5، وليس «%2».</translation>
    </message>
    <message>
        <source>Counting must be agreed or left out, not &quot;%1&quot;.</source>
        <translation>يجب أن تكون قيمة خيار العدّ agreed أو أن يُحذف الخيار، وليس «%1».</translation>
    </message>
    <message>
        <source>new marks</source>
        <translation>تحديد جديد</translation>
    </message>
    <message>
        <source>%1 changed the marks.</source>
        <translation>%1: تغيير في تحديد الأحجار الميتة.</translation>
    </message>
    <message>
        <source>proposal</source>
        <translation>اقتراح</translation>
    </message>
    <message>
        <source>%1 proposed a count.</source>
        <translation>%1: اقتراح للعدّ.</translation>
    </message>
    <message>
        <source>The marks have changed, from Black %1, White %2 to Black %3, White %4. Stones now dead: %5. Now alive: %6. Agree, change a mark, or play on.</source>
        <translation>تغيّر التحديد: من الأسود %1 والأبيض %2 إلى الأسود %3 والأبيض %4. أحجار صارت ميتة: %5. وصارت حية: %6. وافق، أو غيّر حالة حجر، أو تابع اللعب.</translation>
    </message>
    <message>
        <source>With a handicap, Black starts with 2 to 9 stones and White moves first. Komi is then usually 0.5, and White also gets a point for each of those stones.</source>
        <translation>مع الأفضلية، يوضع للأسود مسبقًا من حجرين إلى ٩ أحجار، ويلعب الأبيض أولًا. يكون الكومي حينها نصف نقطة عادةً، وينال الأبيض أيضًا نقطة عن كل حجر منها.</translation>
    </message>
    <message>
        <source>A game of a few minutes, for a first lesson. Between good players a komi of 9 makes it even.</source>
        <translation>مباراة من بضع دقائق تصلح لدرس أول. وبين اللاعبين المتمكنين تتكافأ بكومي قدره ٩.</translation>
    </message>
    <message>
        <source>The rules are the same on every size of board.</source>
        <translation>القواعد واحدة مهما كان حجم اللوحة.</translation>
    </message>
    <message>
        <source>7×7 to 19×19</source>
        <translation>٧×٧ إلى ١٩×١٩</translation>
    </message>
    <message>
        <source>A %1×%1 board is too small for a handicap.</source>
        <translation>اللوحة %1×%1 أصغر من أن تتسع لأفضلية.</translation>
    </message>
    <message>
        <source>On a %1×%1 board the handicap is at most %2.</source>
        <translation>أقصى أفضلية على اللوحة %1×%1 هي %2.</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stone(s): %1.</source>
        <translation>
            <numerusform>لم يُؤسر شيء: %1.</numerusform>
            <numerusform>أُسر حجر واحد: %1.</numerusform>
            <numerusform>أُسر حجران: %1.</numerusform>
            <numerusform>أُسرت %Ln أحجار: %1.</numerusform>
            <numerusform>أُسر %Ln حجرًا: %1.</numerusform>
            <numerusform>أُسر %Ln حجر: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game looks even, with komi.</source>
        <translation>تبدو المباراة متكافئة، مع الكومي.</translation>
    </message>
    <message>
        <source>Black leads by about %1, with komi.</source>
        <translation>يتقدم الأسود بنحو %1، مع الكومي.</translation>
    </message>
    <message>
        <source>White leads by about %1, with komi.</source>
        <translation>يتقدم الأبيض بنحو %1، مع الكومي.</translation>
    </message>
    <message>
        <source>It costs about %1 points.</source>
        <translation>كلفتها بالنقاط نحو %1.</translation>
    </message>
    <message>
        <source>baduk, weiqi, igo</source>
        <extracomment>Other names that a player may search for. Give those that are usual in your language.</extracomment>
        <translation>بادوك، ويتشي، جو، غو</translation>
    </message>
</context>
<context>
    <name>GoldRunner</name>
    <message>
        <source>Normal</source>
        <translation>عادي</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>هادئ</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>متأنٍّ</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>سريع</translation>
    </message>
    <message>
        <source>Frantic</source>
        <translation>جنوني</translation>
    </message>
    <message>
        <source>The usual speed.</source>
        <translation>السرعة المعتادة.</translation>
    </message>
    <message>
        <source>Everything moves at 60% of its speed.</source>
        <translation>يتحرك كل شيء بنسبة ٦٠٪ من سرعته.</translation>
    </message>
    <message>
        <source>Everything moves at 80% of its speed.</source>
        <translation>يتحرك كل شيء بنسبة ٨٠٪ من سرعته.</translation>
    </message>
    <message>
        <source>Everything moves a quarter faster.</source>
        <translation>تزيد سرعة كل شيء بمقدار الربع.</translation>
    </message>
    <message>
        <source>Everything moves half as fast again.</source>
        <translation>تزيد سرعة كل شيء بمقدار النصف.</translation>
    </message>
    <message>
        <source>Gold Runner</source>
        <translation>عدّاء الذهب</translation>
    </message>
    <message>
        <source>Dig, dodge, take the gold.</source>
        <translation>احفر وراوغ واجمع الذهب.</translation>
    </message>
    <message>
        <source>10 levels</source>
        <translation>١٠ مستويات</translation>
    </message>
    <message>
        <source>Take all the gold, then climb the ladder that appears to the exit. You can run, climb ladders, cross bars and fall any distance, but not jump.</source>
        <translation>اجمع الذهب كله، ثم اصعد السلّم الذي يظهر لتبلغ المخرج. يمكنك الركض وتسلق السلالم وعبور القضبان والسقوط من أي ارتفاع، لكن لا يمكنك القفز.</translation>
    </message>
    <message>
        <source>{Z} and {X} dig the brick to the left or right of the one under you. Rock cannot be dug. A hole grows teeth and then closes, burying whoever is in it.</source>
        <translation>يحفر المفتاحان {Z} و{X} الطوبة الواقعة يسار التي تحتك أو يمينها. الصخر لا يُحفر. تنبت للحفرة أسنان ثم تنغلق، فتدفن من فيها.</translation>
    </message>
    <message>
        <source>Guards chase at four fifths of your pace, and carry off gold. One who falls into a hole drops it, and you can run over his head until he climbs out. A buried guard comes back at his door.</source>
        <translation>يطاردك الحراس بأربعة أخماس سرعتك، ويأخذون الذهب. والحارس الذي يقع في حفرة يُسقط ذهبه، ويمكنك الركض فوق رأسه إلى أن يخرج. والحارس المدفون يعود من بابه.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>الأرواح</translation>
    </message>
    <message>
        <source>Breaking Ground</source>
        <translation>أول معول</translation>
    </message>
    <message>
        <source>Hand over Hand</source>
        <translation>يدًا بعد يد</translation>
    </message>
    <message>
        <source>Night Watch</source>
        <translation>الحراسة الليلية</translation>
    </message>
    <message>
        <source>Light Fingers</source>
        <translation>خفة يد</translation>
    </message>
    <message>
        <source>Soft Spots</source>
        <translation>نقاط الضعف</translation>
    </message>
    <message>
        <source>The Quarry</source>
        <translation>المحجر</translation>
    </message>
    <message>
        <source>Closing Time</source>
        <translation>وقت الإغلاق</translation>
    </message>
    <message>
        <source>Twin Shafts</source>
        <translation>البئران التوأمان</translation>
    </message>
    <message>
        <source>High Wires</source>
        <translation>الحبال العالية</translation>
    </message>
    <message>
        <source>The Treasury</source>
        <translation>الخزانة</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>الأسهم</translation>
    </message>
    <message>
        <source>Run, climb</source>
        <translation>ركض، تسلق</translation>
    </message>
    <message>
        <source>{Z}, {X}</source>
        <translation>‏{Z}،‏ {X}</translation>
    </message>
    <message>
        <source>Dig left, right</source>
        <translation>حفر يسارًا، يمينًا</translation>
    </message>
    <message>
        <source>That is all the gold. The exit is open.</source>
        <translation>جمعت الذهب كله. المخرج مفتوح.</translation>
    </message>
    <message>
        <source>{Z} and {X} dig beside your feet. Move to start.</source>
        <translation>احفر بجانب قدميك بالمفتاحين {Z} و{X}. تحرّك لتبدأ.</translation>
    </message>
    <message>
        <source>Dig in the guard&apos;s way, then run over his head. Move to start.</source>
        <translation>احفر في طريق الحارس، ثم اركض فوق رأسه. تحرّك لتبدأ.</translation>
    </message>
    <message>
        <source>A guard drops his gold when he falls in. Move to start.</source>
        <translation>يُسقط الحارس ذهبه حين يقع في حفرة. تحرّك لتبدأ.</translation>
    </message>
    <message>
        <source>Only bricks can be dug, not rock. Move to start.</source>
        <translation>الطوب وحده يُحفر، لا الصخر. تحرّك لتبدأ.</translation>
    </message>
    <message>
        <source>To dig two deep, first dig two wide. Move to start.</source>
        <translation>لتحفر بعمق طوبتين، احفر أولًا بعرض طوبتين. تحرّك لتبدأ.</translation>
    </message>
    <message>
        <source>Dig in from a ladder, and get out before it closes. Move to start.</source>
        <translation>احفر من السلّم، واخرج قبل أن تنغلق الحفرة. تحرّك لتبدأ.</translation>
    </message>
    <message>
        <source>Dig down beside a ladder, rung by rung. Move to start.</source>
        <translation>احفر نزولًا بجانب السلّم، درجة درجة. تحرّك لتبدأ.</translation>
    </message>
    <message>
        <source>Draw the guards away, then drop. Move to start.</source>
        <translation>استدرج الحراس بعيدًا، ثم اهبط. تحرّك لتبدأ.</translation>
    </message>
    <message>
        <source>You will need all that you have learnt. Move to start.</source>
        <translation>ستحتاج إلى كل ما تعلمته. تحرّك لتبدأ.</translation>
    </message>
    <message>
        <source>Escaped!</source>
        <translation>نجوت!</translation>
    </message>
    <message>
        <source>Caught!</source>
        <translation>قُبض عليك!</translation>
    </message>
    <message>
        <source>Buried!</source>
        <translation>دُفنت!</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>تخليت عن روح</translation>
    </message>
    <message>
        <source>Gold left: %1</source>
        <translation>الذهب المتبقي: %1</translation>
    </message>
    <message>
        <source>Climb to the exit</source>
        <translation>اصعد إلى المخرج</translation>
    </message>
    <message>
        <source>Time bonus: %1</source>
        <translation>مكافأة الوقت: %1</translation>
    </message>
    <message>
        <source>With guards: %1</source>
        <translation>مع الحراس: %1</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>الفأرة</translation>
    </message>
    <message>
        <source>Lead, dig</source>
        <translation>توجيه، حفر</translation>
    </message>
    <message>
        <source>{W}, {A}, {S}, {D}</source>
        <translation>{W}، {A}، {S}، {D}</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Wait, or hold to give up</source>
        <translation>انتظار، ومطولًا للتخلي</translation>
    </message>
    <message>
        <source>Say what is around you</source>
        <translation>ذكر ما حولك</translation>
    </message>
    <message>
        <source>Read this floor</source>
        <translation>قراءة هذا الطابق</translation>
    </message>
    <message>
        <source>Find the nearest gold</source>
        <translation>العثور على أقرب ذهب</translation>
    </message>
    <message>
        <source>Find the guards</source>
        <translation>العثور على الحراس</translation>
    </message>
    <message>
        <source>Find the exit</source>
        <translation>العثور على المخرج</translation>
    </message>
    <message>
        <source>Read the map, row by row</source>
        <translation>قراءة الخريطة صفًا صفًا</translation>
    </message>
    <message>
        <source>Stepwise</source>
        <translation>بالخطوات</translation>
    </message>
    <message>
        <source>Nothing moves until you do, so it can be played by ear. Each press is one step, and {Space} waits for one. It has a top ten of its own.</source>
        <translation>لا شيء يتحرك حتى تتحرك، فيمكن اللعب بالسمع. كل ضغطة خطوة، و{Space} ينتظر خطوة. وله قائمة خاصة بأفضل عشر نتائج.</translation>
    </message>
    <message>
        <source>Being caught or buried costs a life and restarts the level. If you are trapped, hold {Space} for a second to give up the life. Finishing a level at the first attempt earns one.</source>
        <translation>إذا قُبض عليك أو دُفنت خسرت روحًا وبدأ المستوى من جديد. وإن علقت فاضغط {Space} مطولًا لمدة ثانية للتخلي عن الروح. وإنهاء المستوى من المحاولة الأولى يكسبك روحًا.</translation>
    </message>
    <message>
        <source>To play by ear, choose the Stepwise pace. {F6} then gives the way to the nearest gold, and {F7} reads the floor that you are on.</source>
        <translation>لتلعب بالسمع، اختر الإيقاع «بالخطوات». عندها يعطيك {F6} الطريق إلى أقرب ذهب، ويقرأ {F7} الطابق الذي أنت فيه.</translation>
    </message>
    <message>
        <source>Nothing here moves until you do. {F2} repeats an instruction. Press {F7} to hear what lies along this floor.</source>
        <translation>لا شيء يتحرك هنا حتى تتحرك. يعيد {F2} التعليمات. اضغط {F7} لتسمع ما في هذا الطابق.</translation>
    </message>
    <message>
        <source>Each press of an arrow is one step. Walk left to the ladder, and climb to its top.</source>
        <translation>كل ضغطة على سهم خطوة واحدة. سر يسارًا إلى السلّم، واصعد إلى قمته.</translation>
    </message>
    <message>
        <source>Press {F6} for the nearest gold and the way to it. Then go and take it.</source>
        <translation>اضغط {F6} لتعرف أقرب ذهب والطريق إليه. ثم اذهب وخذه.</translation>
    </message>
    <message>
        <source>The next gold is under the floor. {Z} digs to your left, and {X} to your right. Dig right, step into the hole, and ask {F6} again.</source>
        <translation>الذهب التالي تحت الأرضية. يحفر {Z} عن يسارك، و{X} عن يمينك. احفر يمينًا، وادخل الحفرة، ثم اضغط {F6} من جديد.</translation>
    </message>
    <message>
        <source>{F6} now gives the way to the exit. Hold an arrow to run until there is something to tell.</source>
        <translation>يعطيك {F6} الآن الطريق إلى المخرج. اضغط سهمًا مطولًا لتركض حتى يجدّ جديد.</translation>
    </message>
    <message>
        <source>A guard is coming from the right. {Shift+F6} says where he is. Dig right with {X}, and then press {Space} to wait, a step at a time, until he is trapped.</source>
        <translation>حارس قادم من اليمين. يخبرك {Shift+F6} بمكانه. احفر يمينًا بالمفتاح {X}، ثم اضغط {Space} لتنتظر خطوة بعد خطوة حتى يعلق.</translation>
    </message>
    <message>
        <source>Walk over his head before he climbs out. Take the gold, and climb the ladder just beyond it.</source>
        <translation>سر فوق رأسه قبل أن يخرج. خذ الذهب، واصعد السلّم الذي يليه مباشرة.</translation>
    </message>
    <message>
        <source>To play like this, choose the Stepwise pace in the setup. {F3} also says what is around you, and {Page Up} and {Page Down} read the map a row at a time.</source>
        <translation>لتلعب هكذا، اختر الإيقاع «بالخطوات» في التجهيز. ويخبرك {F3} أيضًا بما حولك، ويقرأ {Page Up} و{Page Down} الخريطة صفًا صفًا.</translation>
    </message>
    <message>
        <source>Cross the bars, and press {Down} to let go. Move to start.</source>
        <translation>اعبر القضبان، واضغط {Down} لتفلتها. تحرّك لتبدأ.</translation>
    </message>
    <message>
        <source>guard</source>
        <translation>حارس</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>ذهب</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>الحافة</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>حفرة</translation>
    </message>
    <message>
        <source>brick</source>
        <translation>طوب</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>صخر</translation>
    </message>
    <message>
        <source>ladder</source>
        <translation>سلّم</translation>
    </message>
    <message>
        <source>bar</source>
        <translation>قضيب تعلّق</translation>
    </message>
    <message>
        <source>air</source>
        <translation>فراغ</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>جدار</translation>
    </message>
    <message>
        <source>drop</source>
        <translation>هاوية</translation>
    </message>
    <message>
        <source>rock floor</source>
        <translation>أرضية صخرية</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>أرضية</translation>
    </message>
    <message>
        <source>You can dig on both sides.</source>
        <translation>يمكنك الحفر في الجهتين.</translation>
    </message>
    <message>
        <source>You cannot dig here.</source>
        <translation>لا يمكنك الحفر هنا.</translation>
    </message>
    <message>
        <source>You can dig left.</source>
        <translation>يمكنك الحفر يسارًا.</translation>
    </message>
    <message>
        <source>You can dig right.</source>
        <translation>يمكنك الحفر يمينًا.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>What there is, and how many cells away.</extracomment>
        <translation>%1 عند %2</translation>
    </message>
    <message>
        <source>The way begins: %1.</source>
        <translation>يبدأ الطريق: %1.</translation>
    </message>
    <message>
        <source>dig left</source>
        <translation>احفر يسارًا</translation>
    </message>
    <message>
        <source>dig right</source>
        <translation>احفر يمينًا</translation>
    </message>
    <message>
        <source>The way: %1.</source>
        <translation>الطريق: %1.</translation>
    </message>
    <message>
        <source>A hole is in the way.</source>
        <translation>في الطريق حفرة.</translation>
    </message>
    <message>
        <source>There is no simple way there and back.</source>
        <translation>لا يوجد طريق بسيط للذهاب والعودة.</translation>
    </message>
    <message>
        <source>Buried guard, to come back %1.</source>
        <translation>حارس مدفون، سيعود %1.</translation>
    </message>
    <message numerus="yes">
        <source>Guard %1, trapped for %n step(s).</source>
        <translation>
            <numerusform>حارس %1، عالق لمدة %Ln خطوة.</numerusform>
            <numerusform>حارس %1، عالق لمدة %Ln خطوة.</numerusform>
            <numerusform>حارس %1، عالق لمدة %Ln خطوة.</numerusform>
            <numerusform>حارس %1، عالق لمدة %Ln خطوات.</numerusform>
            <numerusform>حارس %1، عالق لمدة %Ln خطوة.</numerusform>
            <numerusform>حارس %1، عالق لمدة %Ln خطوة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guard %1, with gold.</source>
        <translation>حارس %1، ومعه ذهب.</translation>
    </message>
    <message>
        <source>Guard %1.</source>
        <translation>حارس %1.</translation>
    </message>
    <message>
        <source>ladder up and down</source>
        <translation>سلّم صاعد ونازل</translation>
    </message>
    <message>
        <source>ladder up</source>
        <translation>سلّم صاعد</translation>
    </message>
    <message>
        <source>ladder down</source>
        <translation>سلّم نازل</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3.</source>
        <translation>العمود %1، الصف %2: %3.</translation>
    </message>
    <message>
        <source>Left: %1.</source>
        <translation>يسارك: %1.</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>يمينك: %1.</translation>
    </message>
    <message>
        <source>Above: %1.</source>
        <translation>فوقك: %1.</translation>
    </message>
    <message>
        <source>Below: %1.</source>
        <translation>تحتك: %1.</translation>
    </message>
    <message>
        <source>Guards carry all the gold that is left.</source>
        <translation>الحراس يحملون كل الذهب المتبقي.</translation>
    </message>
    <message>
        <source>Gold %1.</source>
        <translation>ذهب %1.</translation>
    </message>
    <message>
        <source>Exit %1.</source>
        <translation>المخرج %1.</translation>
    </message>
    <message>
        <source>It opens with the last gold.</source>
        <translation>يُفتح مع آخر قطعة ذهب.</translation>
    </message>
    <message>
        <source>There are no guards.</source>
        <translation>لا يوجد حراس.</translation>
    </message>
    <message>
        <source>you</source>
        <translation>أنت</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <extracomment>What there is, and its first and last columns.</extracomment>
        <translation>%1 من %2 إلى %3</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>الصف %1: %2.</translation>
    </message>
    <message>
        <source>Dug.</source>
        <translation>حُفرت.</translation>
    </message>
    <message>
        <source>Gold! %1 to go.</source>
        <translation>ذهب! المتبقي %1.</translation>
    </message>
    <message>
        <source>A guard takes gold.</source>
        <translation>أخذ حارس ذهبًا.</translation>
    </message>
    <message>
        <source>Gold is dropped %1.</source>
        <translation>سقط ذهب %1.</translation>
    </message>
    <message>
        <source>A guard is buried.</source>
        <translation>دُفن حارس.</translation>
    </message>
    <message>
        <source>A guard is back.</source>
        <translation>عاد حارس.</translation>
    </message>
    <message>
        <source>Hole closing, %1.</source>
        <translation>حفرة تنغلق، %1.</translation>
    </message>
    <message numerus="yes">
        <source>Guard trapped for %n step(s).</source>
        <translation>
            <numerusform>الحارس عالق لمدة %Ln خطوة.</numerusform>
            <numerusform>الحارس عالق لمدة %Ln خطوة.</numerusform>
            <numerusform>الحارس عالق لمدة %Ln خطوة.</numerusform>
            <numerusform>الحارس عالق لمدة %Ln خطوات.</numerusform>
            <numerusform>الحارس عالق لمدة %Ln خطوة.</numerusform>
            <numerusform>الحارس عالق لمدة %Ln خطوة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ways left and right.</source>
        <translation>طريق يسارًا ويمينًا.</translation>
    </message>
    <message>
        <source>Way left.</source>
        <translation>طريق يسارًا.</translation>
    </message>
    <message>
        <source>Way right.</source>
        <translation>طريق يمينًا.</translation>
    </message>
    <message>
        <source>Fell %1.</source>
        <translation>سقطت %1.</translation>
    </message>
    <message>
        <source>Bar.</source>
        <translation>قضيب تعلّق.</translation>
    </message>
    <message>
        <source>Top.</source>
        <translation>القمة.</translation>
    </message>
    <message>
        <source>At a %1.</source>
        <translation>عند %1.</translation>
    </message>
    <message>
        <source>Hole ahead.</source>
        <translation>أمامك حفرة.</translation>
    </message>
    <message>
        <source>Drop ahead.</source>
        <translation>أمامك هاوية.</translation>
    </message>
    <message>
        <source>You are stuck. Hold {Space} to give up a life.</source>
        <translation>لقد علقت. اضغط {Space} مطولًا للتخلي عن روح.</translation>
    </message>
    <message>
        <source>Wall.</source>
        <translation>جدار.</translation>
    </message>
    <message>
        <source>Nothing to dig.</source>
        <translation>لا شيء يُحفر.</translation>
    </message>
    <message>
        <source>No way up.</source>
        <translation>لا طريق للأعلى.</translation>
    </message>
    <message>
        <source>No way down.</source>
        <translation>لا طريق للأسفل.</translation>
    </message>
    <message>
        <source>Hold to give up a life</source>
        <translation>اضغط مطولًا للتخلي عن روح</translation>
    </message>
    <message>
        <source>platformer, digger, ladders</source>
        <extracomment>Other names that a player may search for. Give those that are usual in your language.</extracomment>
        <translation>منصات، حفار، سلالم</translation>
    </message>
</context>
<context>
    <name>HandOverDialog</name>
    <message>
        <source>Start Turn</source>
        <translation>بدء الدور</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>مغادرة</translation>
    </message>
</context>
<context>
    <name>HandicapRows</name>
    <message>
        <source>Handicap</source>
        <translation>الأفضلية</translation>
    </message>
    <message>
        <source>Komi %1.</source>
        <translation>الكومي %1.</translation>
    </message>
    <message>
        <source>Komi</source>
        <translation>الكومي</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Rules and keys</source>
        <translation>القواعد والمفاتيح</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, unavailable</source>
        <translation>%1، غير متاح</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Up and Down read each line, and %1 does it.</source>
        <translation>اقرأ الأسطر بالسهمين لأعلى ولأسفل، ونفّذ السطر بالضغط على %1.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>The computer guesses that your chances are then %1 in 100.</source>
        <translation>يقدّر الحاسوب فرصك بعدها بنسبة %1 في المئة.</translation>
    </message>
    <message>
        <source>This is a guess: the result cannot be worked out from here.</source>
        <translation>هذا تخمين: لا يمكن حساب النتيجة من هذه الوضعية.</translation>
    </message>
    <message>
        <source>It keeps the draw.</source>
        <translation>هذه النقلة تحافظ على التعادل.</translation>
    </message>
    <message>
        <source>Against best play every move loses. None holds out longer than this one.</source>
        <translation>أمام اللعب الأمثل تخسر كل النقلات، وليس فيها ما يصمد أطول من هذه.</translation>
    </message>
    <message>
        <source>Against best play every move loses.</source>
        <translation>أمام اللعب الأمثل تخسر كل النقلات.</translation>
    </message>
    <message>
        <source>It wins in %1.</source>
        <translation>هذه النقلة تؤدي إلى الفوز. النقلات اللازمة: %1.</translation>
    </message>
    <message>
        <source>It wins with best play.</source>
        <translation>هذه النقلة تؤدي إلى الفوز مع اللعب الأمثل.</translation>
    </message>
    <message>
        <source>%1 has no hints, since they would give the marks away.</source>
        <translation>لا تلميحات في لعبة %1، لأنها ستكشف العلامات.</translation>
    </message>
    <message>
        <source>Hint: choose %1.</source>
        <translation>تلميح: اختر «%1».</translation>
    </message>
    <message>
        <source>Hint: play %1.</source>
        <translation>تلميح: العب «%1».</translation>
    </message>
    <message>
        <source>It wins at once.</source>
        <translation>هذه النقلة تحقق الفوز فورًا.</translation>
    </message>
    <message>
        <source>It blocks %1, where the other side would win.</source>
        <translation>إنها تسدّ %1، حيث كان الخصم سيفوز.</translation>
    </message>
    <message>
        <source>It wins a piece: %1.</source>
        <translation>تكسب قطعة: %1.</translation>
    </message>
    <message>
        <source>It wins material.</source>
        <translation>تكسب قطعًا.</translation>
    </message>
    <message numerus="yes">
        <source>It saves %n stone(s) from atari.</source>
        <translation>
            <numerusform>لا تنقذ أحجارًا من الأتاري.</numerusform>
            <numerusform>تنقذ حجرًا واحدًا من الأتاري.</numerusform>
            <numerusform>تنقذ حجرين من الأتاري.</numerusform>
            <numerusform>تنقذ %Ln أحجار من الأتاري.</numerusform>
            <numerusform>تنقذ %Ln حجرًا من الأتاري.</numerusform>
            <numerusform>تنقذ %Ln حجر من الأتاري.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It captures %n stone(s).</source>
        <translation>
            <numerusform>لا تأسر أحجارًا.</numerusform>
            <numerusform>تأسر حجرًا واحدًا.</numerusform>
            <numerusform>تأسر حجرين.</numerusform>
            <numerusform>تأسر %Ln أحجار.</numerusform>
            <numerusform>تأسر %Ln حجرًا.</numerusform>
            <numerusform>تأسر %Ln حجر.</numerusform>
        </translation>
    </message>
    <message>
        <source>It stops the other side from winning at once.</source>
        <translation>تمنع الخصم من الفوز فورًا.</translation>
    </message>
    <message>
        <source>It keeps a piece safe: %1.</source>
        <translation>تُبعد الخطر عن قطعة: %1.</translation>
    </message>
</context>
<context>
    <name>HistoryScreen</name>
    <message>
        <source>Recent matches</source>
        <translation>المباريات الأخيرة</translation>
    </message>
    <message>
        <source>Read, or change a filter</source>
        <translation>قراءة، أو تغيير التصفية</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>إعادة العرض</translation>
    </message>
    <message>
        <source>Turn the page</source>
        <translation>تقليب الصفحات</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>الخصم</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>المدة</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>انتهت في</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>السابق</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>تصدير CSV</translation>
    </message>
    <message>
        <source>Set-Aside Matches</source>
        <translation>المباريات المنحّاة</translation>
    </message>
    <message>
        <source>Unfinished matches that are damaged, or wait behind another.</source>
        <translation>مباريات غير منتهية تالفة، أو تنتظر خلف غيرها.</translation>
    </message>
    <message>
        <source>Every match of this profile goes into one file for spreadsheets.</source>
        <translation>تُجمع كل مباريات هذا الملف الشخصي في ملف واحد لبرامج جداول البيانات.</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Up next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Start with a classic</source>
        <translation>ابدأ بلعبة كلاسيكية</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>العب مجددًا</translation>
    </message>
    <message>
        <source>Your ratings</source>
        <translation>تصنيفاتك</translation>
    </message>
    <message>
        <source>Your rating in %1: %2</source>
        <translation>تصنيفك في %1: %2</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>ما اسمك؟</translation>
    </message>
    <message>
        <source>Your matches and ratings are kept under it. Profiles has room for everyone else.</source>
        <translation>تُحفظ مبارياتك وتصنيفاتك بهذا الاسم. وفي الملفات الشخصية متسع للآخرين.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
</context>
<context>
    <name>ImportPackScreen</name>
    <message>
        <source>Import a question pack</source>
        <translation>استيراد حزمة أسئلة</translation>
    </message>
    <message>
        <source>Folders and CSV files</source>
        <translation>المجلدات وملفات CSV</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>لم يُستورد شيء</translation>
    </message>
    <message>
        <source>%1 is refused.</source>
        <translation>رُفض الملف %1.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>InboxView</name>
    <message>
        <source>Drop to open</source>
        <translation>أفلت للفتح</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>تجري القراءة…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Leave this match?</source>
        <translation>أتريد مغادرة المباراة؟</translation>
    </message>
    <message>
        <source>Ready to open: %1. Your match will be kept for later.</source>
        <translation>جاهز للفتح: %1. ستُحفظ مباراتك لوقت لاحق.</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>مواصلة اللعب</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Not opened</source>
        <translation>تعذّر الفتح</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>Infinity</name>
    <message>
        <source>Infinity XO</source>
        <translation>إكس أو اللانهائية</translation>
    </message>
    <message>
        <source>The oldest mark vanishes.</source>
        <translation>أقدم علامة تختفي.</translation>
    </message>
    <message>
        <source>X starts. Take turns marking an empty cell. Three of your marks in a row, column or diagonal win.</source>
        <translation>يبدأ X. يتناوب اللاعبان على وضع علامة في خانة فارغة. تفوز بثلاث من علاماتك في صف أو عمود أو قطر.</translation>
    </message>
    <message>
        <source>Some moves make the oldest mark vanish. It goes before lines are checked, so it cannot be part of your line, and you cannot play in its cell on that move.</source>
        <translation>بعض النقلات تزيل أقدم علامة. وهي تختفي قبل فحص الخطوط، فلا تدخل في خطك، ولا يمكنك اللعب في خانتها في تلك النقلة.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>بلا نهاية</translation>
    </message>
    <message>
        <source>From the seventh move on, every move removes the oldest mark. It is a draw when the same marks, in the same order of age, come up for the third time.</source>
        <translation>بدءًا من النقلة السابعة، تزيل كل نقلة أقدم علامة. ويقع التعادل إذا تكررت العلامات نفسها، بترتيب القِدم نفسه، للمرة الثالثة.</translation>
    </message>
    <message>
        <source>Nine moves</source>
        <translation>تسع نقلات</translation>
    </message>
    <message>
        <source>Only the sixth and ninth moves remove the oldest mark. It is a draw if nobody has won after the ninth.</source>
        <translation>النقلتان السادسة والتاسعة وحدهما تزيلان أقدم علامة. ويقع التعادل إن لم يفز أحد بعد التاسعة.</translation>
    </message>
    <message>
        <source>With best play the first player wins Endless, and Nine moves is a draw.</source>
        <translation>مع اللعب الأمثل يفوز اللاعب الأول في «بلا نهاية»، وتنتهي «تسع نقلات» بالتعادل.</translation>
    </message>
    <message>
        <source>Nine moves have passed without a line.</source>
        <translation>مرّت تسع نقلات دون اكتمال خط.</translation>
    </message>
    <message>
        <source>The mark on %1 vanishes next.</source>
        <translation>العلامة في %1 هي التالية في الاختفاء.</translation>
    </message>
    <message>
        <source>%1 is taken until after this move.</source>
        <translation>الخانة %1 مشغولة إلى ما بعد هذه النقلة.</translation>
    </message>
    <message>
        <source>The mark on %1 vanished.</source>
        <translation>اختفت العلامة في %1.</translation>
    </message>
</context>
<context>
    <name>InputNames</name>
    <message>
        <source>D-pad</source>
        <translation>أزرار الاتجاهات</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Shift</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Meta</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>أعلى</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>أسفل</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>اليسار</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>اليمين</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Page Up</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Page Down</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>End</source>
        <translation>End</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>إكس</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>دائرة</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>مربع</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>مثلث</translation>
    </message>
    <message>
        <source>Left stick in</source>
        <translation>ضغط العصا اليسرى</translation>
    </message>
    <message>
        <source>Right stick in</source>
        <translation>ضغط العصا اليمنى</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>ناقص</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>زائد</translation>
    </message>
    <message>
        <source>%1 (in the help)</source>
        <translation>%1 (في المساعدة)</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>&quot;%1&quot; is not an address such as 192.168.1.5:8517.</source>
        <translation>«%1» ليس عنوانًا مثل ⁨192.168.1.5:8517⁩.</translation>
    </message>
    <message>
        <source>An address can begin only with ws:// or wss://.</source>
        <translation>لا تُقبل في أول العنوان إلا البادئة ⁨ws://⁩ أو ⁨wss://⁩.</translation>
    </message>
    <message>
        <source>Paste an invitation, or type a server&apos;s address.</source>
        <translation>الصق دعوة، أو اكتب عنوان خادم.</translation>
    </message>
    <message>
        <source>That is a game ID. Put the address before it.</source>
        <translation>هذا معرّف مباراة. ضع العنوان قبله.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a game ID. One has six letters and digits, and no vowel, L, Y, 0 or 1.</source>
        <translation>«%1» ليس معرّف مباراة. يتكوّن المعرّف من ستة حروف لاتينية وأرقام، ليس بينها حرف علّة ولا L ولا Y ولا 0 ولا 1.</translation>
    </message>
</context>
<context>
    <name>KeepingNotice</name>
    <message>
        <source>Retry</source>
        <translation>إعادة المحاولة</translation>
    </message>
</context>
<context>
    <name>KeptMatches</name>
    <message>
        <source>Teams: %1. Last played %2.</source>
        <translation>الفرق: %1. آخر لعب في %2.</translation>
    </message>
    <message>
        <source>%1 against %2, last played %3.</source>
        <translation>%1 ضد %2، آخر لعب في %3.</translation>
    </message>
</context>
<context>
    <name>KeyChoiceDialog</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Up, Down</source>
        <translation>أعلى، أسفل</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>يسار، يمين</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>الأسهم</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>أسفل</translation>
    </message>
    <message>
        <source>Shift+Left, Right</source>
        <translation>Shift+يسار، يمين</translation>
    </message>
    <message>
        <source>Page Up, Down</source>
        <translation>Page Up, Page Down</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Home, End</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Shift+F4</source>
        <translation>Shift+F4</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>الحروف</translation>
    </message>
    <message>
        <source>Shift+Enter</source>
        <translation>Shift+Enter</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Ctrl+C</source>
        <translation>Ctrl+C</translation>
    </message>
    <message>
        <source>Ctrl+V</source>
        <translation>Ctrl+V</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>Shift+F6</source>
        <translation>Shift+F6</translation>
    </message>
    <message>
        <source>A–Z, 1–9</source>
        <translation>A–Z, 1–9</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>A–Z</source>
        <translation>A–Z</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>A–D</source>
        <translation>A–D</translation>
    </message>
    <message>
        <source>1–4</source>
        <translation>⁨1–4⁩</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Alt+Up, Down</source>
        <translation>Alt+أعلى، أسفل</translation>
    </message>
    <message>
        <source>Pad %1</source>
        <translation>الذراع %1</translation>
    </message>
    <message>
        <source>a b c d e f g h i j k l m n o p q r s t</source>
        <extracomment>What the keys of these letters type in the language&apos;s usual keyboard layout.</extracomment>
        <translation>ش لا ؤ ي ث ب ل ا ه ت ن م ة ى خ ح ض ق س ف</translation>
    </message>
    <message>
        <source>Shift+F2</source>
        <translation>Shift+F2</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Shift+F7</source>
        <translation>Shift+F7</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation>Shift+F8</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>A–Z, 0–9</source>
        <translation>A–Z, 0–9</translation>
    </message>
    <message>
        <source>Shift+letter</source>
        <translation>حرف القطعة</translation>
    </message>
    <message>
        <source>Ctrl+Left, Right</source>
        <translation>Ctrl+يسار، يمين</translation>
    </message>
    <message>
        <source>Ctrl+Up, Down</source>
        <translation>Ctrl+أعلى، أسفل</translation>
    </message>
    <message>
        <source>Comma, Period</source>
        <translation>الفاصلة، النقطة</translation>
    </message>
    <message>
        <source>Less, Greater</source>
        <translation>أصغر من، أكبر من</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M, Ctrl+M</source>
        <translation>Ctrl+Shift+M، Ctrl+M</translation>
    </message>
    <message>
        <source>Ctrl+A</source>
        <translation>Ctrl+A</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Ctrl+X</source>
        <translation>Ctrl+X</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>Ctrl+Shift+J</source>
        <translation>Ctrl+Shift+J</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Y</source>
        <translation>Ctrl+Shift+Y</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this file&apos;s language, in that language.</extracomment>
        <translation>العربية</translation>
    </message>
</context>
<context>
    <name>LargeBoardTool</name>
    <message>
        <source>Enlarge</source>
        <translation>تكبير</translation>
    </message>
    <message>
        <source>Gives the board the whole window.</source>
        <translation>يجعل اللوحة تملأ النافذة.</translation>
    </message>
</context>
<context>
    <name>LeaveWords</name>
    <message>
        <source>The referee no longer has this game.</source>
        <translation>لم تعد هذه المباراة لدى الحكم.</translation>
    </message>
    <message>
        <source>The referee cannot be reached.</source>
        <translation>يتعذّر الوصول إلى الحكم.</translation>
    </message>
    <message>
        <source>Both players lost the connection.</source>
        <translation>انقطع اتصال اللاعبَين كليهما.</translation>
    </message>
    <message>
        <source>The referee was away for too long, and a player did not come back.</source>
        <translation>طال غياب الحكم، ولم يعد أحد اللاعبَين.</translation>
    </message>
    <message>
        <source>The match has reached the limit on its length.</source>
        <translation>بلغت المباراة الحد الأقصى لطولها.</translation>
    </message>
    <message>
        <source>Your seat has been taken up by another program.</source>
        <translation>شغل برنامج آخر مقعدك.</translation>
    </message>
    <message>
        <source>The game is closed.</source>
        <translation>أُغلقت المباراة.</translation>
    </message>
    <message>
        <source>Nothing is recorded.</source>
        <translation>لم يُسجَّل شيء.</translation>
    </message>
    <message>
        <source>If it has a result, you get that when you next connect to it.</source>
        <translation>إن كانت للمباراة نتيجة، فستصلك عند اتصالك التالي بالحكم.</translation>
    </message>
    <message>
        <source>There is no connection to %1.</source>
        <translation>لا اتصال بالعنوان %1.</translation>
    </message>
    <message>
        <source>Your challenge is declined.</source>
        <translation>رُفض تحدّيك.</translation>
    </message>
    <message>
        <source>The game is called off.</source>
        <translation>أُبطلت المباراة.</translation>
    </message>
    <message>
        <source>You win the game by forfeit.</source>
        <translation>فزت بالمباراة بالانسحاب.</translation>
    </message>
</context>
<context>
    <name>Ledger</name>
    <message>
        <source>Read</source>
        <translation>قراءة</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>You are White. A rook goes any distance in a straight line, and takes a piece by landing on it. Pick your rook on d1, and then the pawn on d6.</source>
        <translation>أنت تلعب بالأبيض. يقطع الرخ أي مسافة في خط مستقيم، ويأسر القطعة بالنزول على مربعها. اختر رخك في d1 ثم البيدق في d6.</translation>
    </message>
    <message>
        <source>A bishop goes any distance along a diagonal. Take the pawn on h6 with your bishop on c1.</source>
        <translation>يقطع الفيل أي مسافة على القطر. ائسر البيدق في h6 بفيلك الذي في c1.</translation>
    </message>
    <message>
        <source>The queen moves as a rook or as a bishop, and is your strongest piece. Take the rook on h5 with your queen on d1.</source>
        <translation>يتحرك الوزير كالرخ أو كالفيل، وهو أقوى قطعك. ائسر الرخ في h5 بوزيرك الذي في d1.</translation>
    </message>
    <message>
        <source>A knight goes two squares one way and one to the side. It alone jumps over pieces. Take the pawn on f3 with your knight on g1.</source>
        <translation>يتحرك الحصان مربعين في اتجاه ومربعًا إلى الجانب، وهو وحده يقفز فوق القطع. ائسر البيدق في f3 بحصانك الذي في g1.</translation>
    </message>
    <message>
        <source>A game begins like this, and White starts. A pawn goes one square forward, or two on its first move. Move the pawn on e2 to e4.</source>
        <translation>هكذا تبدأ المباراة، والأبيض يبدأ. يتقدم البيدق مربعًا واحدًا، أو مربعين في نقلته الأولى. انقل البيدق من e2 إلى e4.</translation>
    </message>
    <message>
        <source>A pawn takes only diagonally, one square forward. Take the pawn on d5 with your pawn on e4.</source>
        <translation>لا يأسر البيدق إلا قطريًا، مربعًا واحدًا إلى الأمام. ائسر البيدق في d5 ببيدقك الذي في e4.</translation>
    </message>
    <message>
        <source>Black&apos;s pawn has just gone two squares, past yours. For one move you may take it en passant, as if it had gone one. Move your pawn on e5 to d6.</source>
        <translation>تقدم بيدق الأسود للتو مربعين فتجاوز بيدقك. لك في هذه النقلة وحدها أن تأسره بالتجاوز كأنه تقدم مربعًا واحدًا. انقل بيدقك من e5 إلى d6.</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes another piece. Move your pawn on a7 to a8, and choose a queen.</source>
        <translation>البيدق الذي يبلغ الطرف الآخر يصير قطعة أخرى. انقل بيدقك من a7 إلى a8 واختر وزيرًا.</translation>
    </message>
    <message>
        <source>The king goes one square any way, and may never stay under attack. The rook on e8 attacks yours, which is called check. Move your king on e1 to safety.</source>
        <translation>يتحرك الملك مربعًا واحدًا في أي اتجاه، ولا يجوز أن يبقى مهدَّدًا. الرخ في e8 يهدد ملكك، وهذا هو الكش. انقل ملكك من e1 إلى مكان آمن.</translation>
    </message>
    <message>
        <source>If neither has moved, your king can castle with a rook: it goes two squares, and the rook jumps over it. Move your king on e1 to g1.</source>
        <translation>إذا لم يتحرك الملك ولا الرخ جاز التبييت: يتحرك الملك مربعين ويقفز الرخ فوقه. انقل ملكك من e1 إلى g1.</translation>
    </message>
    <message>
        <source>You win by checkmate, a check with no way out. Black&apos;s king on g8 is shut in by its own pawns. Give checkmate with your rook on a1.</source>
        <translation>تفوز بكش مات، وهو كش لا مهرب منه. ملك الأسود في g8 محبوس خلف بيادقه. أمِته برخك الذي في a1.</translation>
    </message>
    <message>
        <source>If a player has no move and is not in check, it is stalemate, a draw. Your queen on f1 would stalemate from f7. Give checkmate instead.</source>
        <translation>إذا لم تبقَ للاعب نقلة ولم يكن في كش فهذا خنق، أي تعادل. وزيرك الذي في f1 يخنق الملك لو وقف في f7. أمِت الملك بدلًا من ذلك.</translation>
    </message>
    <message>
        <source>You are Black, and you start. A man goes one square diagonally forward, on the numbered squares. Pick your man on 11, and then square 15.</source>
        <translation>أنت تلعب بالأسود وتبدأ. يتقدم الحجر مربعًا واحدًا قطريًا على المربعات المرقمة. اختر حجرك في 11 ثم المربع 15.</translation>
    </message>
    <message>
        <source>You take a piece by jumping over it to the empty square beyond, and you must take when you can. Jump from 15 to 22.</source>
        <translation>تأسر القطعة بالقفز فوقها إلى المربع الخالي خلفها، والأسر واجب متى أمكن. اقفز من 15 إلى 22.</translation>
    </message>
    <message>
        <source>A piece that can jump again goes on, in the same move. Take two men: jump from 9 to 18, and on to 27.</source>
        <translation>القطعة التي يمكنها القفز ثانية تواصل في النقلة نفسها. ائسر حجرين: اقفز من 9 إلى 18 ثم إلى 27.</translation>
    </message>
    <message>
        <source>A man that reaches the far row is crowned, and becomes a king. Crown your man on 27.</source>
        <translation>الحجر الذي يبلغ الصف الأخير يُتوَّج ويصير ملكًا. توِّج حجرك الذي في 27.</translation>
    </message>
    <message>
        <source>A king also moves and jumps backwards. Take the man on 27 with your king on 31.</source>
        <translation>يتحرك الملك ويقفز إلى الخلف أيضًا. ائسر الحجر في 27 بملكك الذي في 31.</translation>
    </message>
    <message>
        <source>You win when the other side has no move, most often because it has no pieces. Take White&apos;s last man, on 18.</source>
        <translation>تفوز حين لا تبقى للخصم نقلة، وغالبًا لأن قطعه نفدت. ائسر آخر حجر للأبيض في 18.</translation>
    </message>
    <message>
        <source>You are Black, and you start. Each move puts a stone where two lines cross, and it never moves again. Put one in the centre, on e5.</source>
        <translation>أنت تلعب بالأسود وتبدأ. كل نقلة تضع حجرًا عند تقاطع خطين، ولا يتحرك بعدها. ضع حجرًا في الوسط، في e5.</translation>
    </message>
    <message>
        <source>The empty points next to a stone, along the lines, are its liberties. A stone with none is captured. Fill the last liberty of White&apos;s stone on e5.</source>
        <translation>النقاط الخالية المجاورة للحجر على الخطوط هي متنفساته، والحجر الذي لا متنفس له يُؤسر. املأ آخر متنفس لحجر الأبيض في e5.</translation>
    </message>
    <message>
        <source>A stone on the edge has fewer liberties. Capture White&apos;s stone on e1.</source>
        <translation>الحجر على الحافة متنفساته أقل. ائسر حجر الأبيض في e1.</translation>
    </message>
    <message>
        <source>Stones that touch along the lines make a chain, and share their liberties. Capture White&apos;s chain on e5 and f5.</source>
        <translation>الأحجار المتلاصقة على الخطوط تكوّن سلسلة وتتشارك متنفساتها. ائسر سلسلة الأبيض في e5 و f5.</translation>
    </message>
    <message>
        <source>Your stone on e5 has one liberty left, which is called atari. Save it by adding a stone to it.</source>
        <translation>بقي لحجرك في e5 متنفس واحد، وهذا يسمى أتاري. أنقذه بإضافة حجر إليه.</translation>
    </message>
    <message>
        <source>You may not play where your stone would have no liberty, unless it captures. Capture two stones by playing on a1.</source>
        <translation>لا يجوز أن تلعب حيث لا يبقى لحجرك متنفس، إلا إذا أسر. ائسر حجرين باللعب في a1.</translation>
    </message>
    <message>
        <source>White has just captured on f5. To take back at once would repeat the board, and the rule of ko forbids that. Play elsewhere first, on c3.</source>
        <translation>أسر الأبيض للتو في f5. الرد بالأسر فورًا يكرر الوضعية، وقاعدة الكو تمنع ذلك. العب أولًا في مكان آخر، في c3.</translation>
    </message>
    <message>
        <source>A chain with two separate liberties inside it, called eyes, can never be captured. Yours encloses a1, b1 and c1. Divide that space into two eyes.</source>
        <translation>السلسلة التي في داخلها متنفسان منفصلان، يسميان عينين، لا تُؤسر أبدًا. سلسلتك تحيط بالنقاط a1 و b1 و c1. اقسم هذا الفراغ إلى عينين.</translation>
    </message>
    <message>
        <source>You score your stones and the points that they enclose, and White gets a few more, the komi. Two passes end the game. You have 45 points to 36, so pass.</source>
        <translation>تُحسب لك أحجارك والنقاط التي تحيط بها، وينال الأبيض نقاطًا إضافية هي الكومي. تمريرتان تنهيان المباراة. لديك 45 نقطة مقابل 36، فمرِّر.</translation>
    </message>
    <message>
        <source>You are X. Nine small boards make one big one, and you may start anywhere. Play d6, the top left cell of the middle board.</source>
        <translation>أنت X. تسع لوحات صغيرة تكوّن لوحة كبيرة، ولك أن تبدأ حيث تشاء. العب d6، الخانة العليا اليسرى من اللوحة الوسطى.</translation>
    </message>
    <message>
        <source>A cell sends the other player to the board in the same place. Yours sent O to the top left, and O&apos;s middle cell there sends you to the middle. Play e6.</source>
        <translation>كل خانة ترسل الخصم إلى اللوحة التي في الموضع نفسه. خانتك أرسلت O إلى أعلى اليسار، وخانته الوسطى هناك ترسلك إلى الوسط. العب e6.</translation>
    </message>
    <message>
        <source>Three in a line win a small board, and close it. You have d6 and e6. Win the middle board.</source>
        <translation>ثلاثة في خط تكسب اللوحة الصغيرة وتغلقها. لديك d6 و e6. اكسب اللوحة الوسطى.</translation>
    </message>
    <message>
        <source>O has sent you to the middle board, which is closed. Then you may use any open board. Play a1.</source>
        <translation>أرسلك O إلى اللوحة الوسطى وهي مغلقة، فلك أن تستخدم أي لوحة مفتوحة. العب a1.</translation>
    </message>
    <message>
        <source>Three small boards in a line win the game. You have the bottom right board and the middle one. Win the top left board, where you have a8 and c8.</source>
        <translation>ثلاث لوحات صغيرة في خط تكسب المباراة. لديك اللوحة السفلى اليمنى واللوحة الوسطى. اكسب اللوحة العليا اليسرى، حيث لديك a8 و c8.</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>A program that you have installed: a UCI engine such as Stockfish for chess, or a GTP engine such as GNU Go for Go.</source>
        <translation>برنامج ثبّتّه بنفسك: محرك UCI مثل Stockfish للشطرنج، أو محرك GTP مثل GNU Go للعبة غو.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>قياسي</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>مبتدئ</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>أستاذ</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>محرك</translation>
    </message>
    <message>
        <source>Plays any legal move at random, with no plan.</source>
        <translation>يلعب أي نقلة قانونية عشوائيًا، بلا خطة.</translation>
    </message>
    <message>
        <source>Plays perfectly: it never lets a win or a draw slip.</source>
        <translation>يلعب بلا خطأ: لا يفرّط في فوز ولا تعادل.</translation>
    </message>
    <message>
        <source>Looks far ahead, and plays the ending perfectly.</source>
        <translation>يحسب نقلات كثيرة، ويلعب النهاية بلا خطأ.</translation>
    </message>
    <message>
        <source>Weaker than %1: each step down overlooks more.</source>
        <translation>أضعف من %1: مع كل درجة نزولًا يغفل عن المزيد.</translation>
    </message>
    <message>
        <source>Between %1 and %2: each step up sees more and errs less.</source>
        <translation>بين %1 و%2: مع كل درجة صعودًا يرى أكثر ويخطئ أقل.</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <extracomment>A level, and how many steps stronger or weaker than it: Easy +1.</extracomment>
        <translation>%1 +%2</translation>
    </message>
    <message>
        <source>%1 plus %2</source>
        <translation>%1 زائد %2</translation>
    </message>
    <message>
        <source>%1 −%2</source>
        <translation>%1 −%2</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 ناقص %2</translation>
    </message>
    <message>
        <source>Overlooks many of its own chances, and most of your threats.</source>
        <translation>يغفل عن كثير من فرصه، وعن معظم تهديداتك.</translation>
    </message>
    <message>
        <source>Looks a little ahead, but can overlook a threat or a trap.</source>
        <translation>يحسب نقلات قليلة، لكنه قد يغفل عن تهديد أو فخ.</translation>
    </message>
</context>
<context>
    <name>LevelSlider</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Left and Right change it by a step, and the Page keys by a name.</source>
        <translation>السهمان الأيمن والأيسر يغيّرانه درجة واحدة، ومفتاحا Page Up وPage Down ينتقلان من اسم إلى آخر.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تغيير</translation>
    </message>
    <message>
        <source>The name before or after</source>
        <translation>الاسم السابق أو التالي</translation>
    </message>
    <message>
        <source>The weakest or strongest</source>
        <translation>الأضعف أو الأقوى</translation>
    </message>
    <message>
        <source>Press or choose</source>
        <translation>ضغط أو اختيار</translation>
    </message>
</context>
<context>
    <name>LibraryScreen</name>
    <message>
        <source>Game library</source>
        <translation>مكتبة الألعاب</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>مسح البحث</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>اختيار</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>فتح ملف مباراة</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>البحث بالاسم</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation>اكتب للبحث</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>عرض</translation>
    </message>
    <message>
        <source>Erase a letter</source>
        <translation>حذف حرف</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>مفضّلة</translation>
    </message>
</context>
<context>
    <name>LineSpeech</name>
    <message>
        <source>Column from %1 to %2: %3.</source>
        <translation>العمود من %1 إلى %2: %3.</translation>
    </message>
    <message>
        <source>Column %1 is empty.</source>
        <translation>العمود %1 فارغ.</translation>
    </message>
    <message>
        <source>Column %1: %2.</source>
        <translation>العمود %1: %2.</translation>
    </message>
    <message>
        <source>Column %1, from the bottom: %2.</source>
        <translation>العمود %1، من الأسفل: %2.</translation>
    </message>
    <message>
        <source>Column %1, from %2: %3.</source>
        <translation>العمود %1، بدءًا من %2: %3.</translation>
    </message>
    <message>
        <source>From %1 to %2: %3.</source>
        <translation>من %1 إلى %2: %3.</translation>
    </message>
    <message>
        <source>Nothing is next to %1.</source>
        <translation>لا شيء بجوار %1.</translation>
    </message>
    <message>
        <source>Next to %1: %2.</source>
        <translation>بجوار %1: %2.</translation>
    </message>
    <message>
        <source>Empty: %1.</source>
        <translation>الفارغ: %1.</translation>
    </message>
</context>
<context>
    <name>ListRow</name>
    <message>
        <source>Press or choose</source>
        <translation>ضغط أو اختيار</translation>
    </message>
</context>
<context>
    <name>LobbyScreen</name>
    <message>
        <source>Lobby</source>
        <translation>الردهة</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>إنهاء الاستضافة</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>قطع الاتصال</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>اختيار</translation>
    </message>
    <message>
        <source>Join or watch</source>
        <translation>انضمام أو مشاهدة</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>مباراة جديدة</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>إعادة الاتصال</translation>
    </message>
    <message>
        <source>Join by ID</source>
        <translation>انضمام بالمعرّف</translation>
    </message>
    <message>
        <source>Watch by ID</source>
        <translation>مشاهدة بالمعرّف</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Watch a game</source>
        <translation>مشاهدة مباراة</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>الانضمام إلى مباراة</translation>
    </message>
    <message>
        <source>Game ID</source>
        <translation>معرّف المباراة</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>مشاهدة</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضمام</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>تحدٍّ</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Forget Me</source>
        <translation>انسَني</translation>
    </message>
    <message>
        <source>Quick Pairing</source>
        <translation>مزاوجة سريعة</translation>
    </message>
    <message>
        <source>New Tournament</source>
        <translation>بطولة جديدة</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>عرض</translation>
    </message>
    <message>
        <source>Have this server forget you?</source>
        <translation>هل تريد أن ينساك هذا الخادم؟</translation>
    </message>
    <message>
        <source>It deletes your ratings, and takes you and your name out of its tournaments. That cannot be undone. Your own history stays.</source>
        <translation>يحذف تصنيفاتك، ويخرجك ويزيل اسمك من بطولاته. لا يمكن التراجع عن ذلك. يبقى سجلّك كما هو.</translation>
    </message>
</context>
<context>
    <name>LobbyTables</name>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>المعرّف</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضمام</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>مشاهدة</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 ضد %2</translation>
    </message>
    <message>
        <source>rated</source>
        <translation>مصنّفة</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <extracomment>Join or Watch, the players, and sentences on the game.</extracomment>
        <translation>%1: %2. %3</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>الرمز</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>الآن</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Seeks a game.</source>
        <translation>يبحث عن مباراة.</translation>
    </message>
    <message>
        <source>In the lobby.</source>
        <translation>في الردهة.</translation>
    </message>
    <message>
        <source>Waits at a game.</source>
        <translation>ينتظر في مباراة.</translation>
    </message>
    <message>
        <source>Is playing.</source>
        <translation>يلعب الآن.</translation>
    </message>
    <message>
        <source>Seeks %1 Rating %2.</source>
        <translation>يبحث عن %1 التصنيف %2.</translation>
    </message>
    <message>
        <source>Seeks %1, %2 (%3).</source>
        <translation>يبحث عن %1، %2 (%3).</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>النظام</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 من %2</translation>
    </message>
    <message>
        <source>with you</source>
        <translation>وأنت منهم</translation>
    </message>
    <message>
        <source>%1 %2. Players: %3. %4.</source>
        <extracomment>Sentences on the game, the format, how many players, and when it starts.</extracomment>
        <translation>%1 %2. اللاعبون: %3. %4.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>المركز</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>التصنيف</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>المباريات</translation>
    </message>
    <message>
        <source>you</source>
        <translation>أنت</translation>
    </message>
    <message>
        <source>Place %1: %2. Rating: %3. Games: %4.</source>
        <translation>المركز %1: %2. التصنيف: %3. المباريات: %4.</translation>
    </message>
</context>
<context>
    <name>MarbleMaze</name>
    <message>
        <source>Grip</source>
        <translation>التماسك</translation>
    </message>
    <message>
        <source>Ice, sand and belts are like plain floor.</source>
        <translation>الجليد والرمل والسيور تصير كالأرضية العادية.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>المغناطيس</translation>
    </message>
    <message>
        <source>Nearby gems fly to you.</source>
        <translation>تنجذب إليك الجواهر القريبة.</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>التحصين</translation>
    </message>
    <message>
        <source>Begin every room with a shield.</source>
        <translation>تبدأ كل غرفة بدرع.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>النابض</translation>
    </message>
    <message>
        <source>{Z} or {X} hops over pits and dangers.</source>
        <translation>اقفز فوق الحفر والأخطار بالمفتاح {Z} أو {X}.</translation>
    </message>
    <message>
        <source>Slow Time</source>
        <translation>إبطاء الزمن</translation>
    </message>
    <message>
        <source>Every danger is a fifth slower.</source>
        <translation>تبطؤ كل الأخطار بمقدار الخُمس.</translation>
    </message>
    <message>
        <source>Spare Marbles</source>
        <translation>كرات احتياطية</translation>
    </message>
    <message>
        <source>Two more lives, now.</source>
        <translation>روحان إضافيتان، فورًا.</translation>
    </message>
    <message>
        <source>Greed</source>
        <translation>الطمع</translation>
    </message>
    <message>
        <source>Gems are worth double, but every danger is a tenth faster.</source>
        <translation>تتضاعف قيمة الجواهر، لكن الأخطار تسرع بمقدار العُشر.</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>شبكة الأمان</translation>
    </message>
    <message>
        <source>The first fall in each room costs no life.</source>
        <translation>أول سقطة في كل غرفة لا تكلفك روحًا.</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>النطحة</translation>
    </message>
    <message>
        <source>Knock a chaser out by hitting it at speed. The guardian falls one hit sooner.</source>
        <translation>اصرع المطارِد بصدمه مسرعًا. وتقل الضربات اللازمة لهزيمة الحارس ضربةً واحدة.</translation>
    </message>
    <message>
        <source>Quicksilver</source>
        <translation>الزئبق</translation>
    </message>
    <message>
        <source>The floor tilts further, and time bonuses are doubled.</source>
        <translation>تميل الأرضية أكثر، وتتضاعف مكافآت الوقت.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1، %2</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>الغرفة</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>الأرواح</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>الفناء</translation>
    </message>
    <message>
        <source>Sawmill</source>
        <translation>المنشرة</translation>
    </message>
    <message>
        <source>Kennel</source>
        <translation>وجار الكلاب</translation>
    </message>
    <message>
        <source>Windmills</source>
        <translation>طواحين الهواء</translation>
    </message>
    <message>
        <source>Ice House</source>
        <translation>بيت الجليد</translation>
    </message>
    <message>
        <source>Foundry</source>
        <translation>المسبك</translation>
    </message>
    <message>
        <source>Broken Bridges</source>
        <translation>الجسور المحطمة</translation>
    </message>
    <message>
        <source>Throne Room</source>
        <translation>قاعة العرش</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Six lives and slow dangers.</source>
        <translation>ست أرواح وأخطار بطيئة.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>عادي</translation>
    </message>
    <message>
        <source>Four lives, and double points.</source>
        <translation>أربع أرواح ونقاط مضاعفة.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>Three lives, fast dangers and triple points.</source>
        <translation>ثلاث أرواح وأخطار سريعة وثلاثة أضعاف النقاط.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>الأسهم</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>إمالة</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>كبح</translation>
    </message>
    <message>
        <source>Marble Maze</source>
        <translation>متاهة الكرة</translation>
    </message>
    <message>
        <source>Tilt, roll and don&apos;t fall.</source>
        <translation>أمِل ودحرج ولا تسقط.</translation>
    </message>
    <message>
        <source>8 rooms</source>
        <translation>٨ غرف</translation>
    </message>
    <message>
        <source>Pits, saws, raised spikes and the chaser cost a life, and you go on from your last key. Cracked floor gives way. A shield takes one blow, an hourglass stops the dangers for a while, and a heart is a life.</source>
        <translation>الحفر والمناشير والأشواك البارزة والمطارِد تكلفك روحًا، فتتابع من موضع آخر مفتاح جمعته. الأرضية المتشققة تنهار. الدرع يصدّ ضربة واحدة، والساعة الرملية توقف الأخطار برهة، والقلب يمنحك روحًا.</translation>
    </message>
    <message>
        <source>Gems taken in quick succession are worth more. Leave a room quickly, unharmed or with every gem for a bonus. Then take one of three boons, which lasts for the rest of the run.</source>
        <translation>تزيد قيمة الجواهر إذا جمعتها في تتابع سريع. اخرج من الغرفة سريعًا أو سالمًا أو بكل جواهرها لتنال مكافأة. ثم اختر هبة من ثلاث، تبقى معك حتى نهاية الرحلة.</translation>
    </message>
    <message>
        <source>The guardian of the last room throws sparks along the lines it shows, takes aim and charges. Roll into it while it lies dazed with its blades drawn in. Defeat it to win.</source>
        <translation>حارس الغرفة الأخيرة يقذف الشرر على الخطوط التي يُظهرها، ثم يصوّب وينقضّ. اصدمه وهو دائخ وشفراته مطوية. اهزمه لتفوز.</translation>
    </message>
    <message>
        <source>Hit the guardian while it is dazed. Press an arrow or click.</source>
        <translation>اصدم الحارس وهو دائخ. اضغط سهمًا أو انقر.</translation>
    </message>
    <message>
        <source>Press an arrow or click to roll.</source>
        <translation>اضغط سهمًا أو انقر لدحرجة الكرة.</translation>
    </message>
    <message>
        <source>Take a boon.</source>
        <translation>اختر هبة.</translation>
    </message>
    <message>
        <source>Gems left: %1</source>
        <translation>الجواهر المتبقية: %1</translation>
    </message>
    <message>
        <source>Time bonus: %1</source>
        <translation>مكافأة الوقت: %1</translation>
    </message>
    <message>
        <source>Gem chain: ×%1</source>
        <translation>سلسلة الجواهر: ×%1</translation>
    </message>
    <message>
        <source>{Z} or {X} hops</source>
        <translation>{Z} أو {X} للقفز</translation>
    </message>
    <message>
        <source>Boons: %1</source>
        <translation>الهبات: %1</translation>
    </message>
    <message>
        <source>Perfect! +%1</source>
        <translation>أداء مثالي! +%1</translation>
    </message>
    <message>
        <source>Cleared! +%1</source>
        <translation>اجتزت الغرفة! +%1</translation>
    </message>
    <message>
        <source>Caught by the net</source>
        <translation>أنقذتك الشبكة</translation>
    </message>
    <message>
        <source>Boon taken: %1.</source>
        <translation>الهبة المختارة: %1.</translation>
    </message>
    <message>
        <source>Shield.</source>
        <translation>درع.</translation>
    </message>
    <message>
        <source>The dangers stand still.</source>
        <translation>توقفت الأخطار.</translation>
    </message>
    <message>
        <source>Shield lost.</source>
        <translation>فقدت الدرع.</translation>
    </message>
    <message>
        <source>Hits to go: %1</source>
        <translation>الضربات المتبقية: %1</translation>
    </message>
    <message>
        <source>Keys left: %1</source>
        <translation>المفاتيح المتبقية: %1</translation>
    </message>
    <message>
        <source>The exit is open</source>
        <translation>المخرج مفتوح</translation>
    </message>
    <message>
        <source>{W}, {A}, {S}, {D}</source>
        <translation>{W}، {A}، {S}، {D}</translation>
    </message>
    <message>
        <source>{Z}, {X}</source>
        <translation>‏{Z}،‏ {X}</translation>
    </message>
    <message>
        <source>Hop, with that boon</source>
        <translation>قفز، مع تلك الهبة</translation>
    </message>
    <message>
        <source>1–3</source>
        <translation>1–3</translation>
    </message>
    <message>
        <source>Take a boon</source>
        <translation>اختيار هبة</translation>
    </message>
    <message>
        <source>Say what is around you</source>
        <translation>ذكر ما حولك</translation>
    </message>
    <message>
        <source>Find the next key or the exit</source>
        <translation>العثور على المفتاح التالي أو المخرج</translation>
    </message>
    <message>
        <source>Find the nearest dangers</source>
        <translation>العثور على أقرب الأخطار</translation>
    </message>
    <message>
        <source>Tilt the floor with the arrows or {W}, {A}, {S} and {D}, or point where the marble should roll. {Space} or the mouse button brakes, except on ice. Take every key to open the exit.</source>
        <translation>أمِل الأرضية بالأسهم أو بالمفاتيح {W} و{A} و{S} و{D}، أو أشر إلى حيث تريد أن تتدحرج الكرة. اكبح بالمفتاح {Space} أو بزر الفأرة، إلا على الجليد. اجمع كل المفاتيح لفتح المخرج.</translation>
    </message>
    <message>
        <source>The Audio Guide&apos;s beacon says which arrows to hold: {Left} or {Right} for its side, {Up} when it is high and {Down} when it is low. Its bright middle note means brake. Near walls tick, pits sound hollow, saws and spikes buzz, and the chaser growls.</source>
        <translation>تخبرك منارة الدليل الصوتي أي الأسهم تضغط: {Left} أو {Right} بحسب جهتها، و{Up} إن كانت حادة، و{Down} إن كانت غليظة. ونغمتها الوسطى الرنانة تعني اكبح. وعن قرب تنقر الجدران، وللحفر صوت أجوف، وتئزّ المناشير والأشواك، ويزمجر المطارِد.</translation>
    </message>
    <message>
        <source>Press {Space} to begin.</source>
        <translation>اضغط {Space} لتبدأ.</translation>
    </message>
    <message>
        <source>To play like this, turn the Audio Guide on and choose the Relaxed pace. A growl is the chaser, so keep moving. {F6} says where the goal is, and {F3} what is around you.</source>
        <translation>لتلعب هكذا، فعّل «الدليل الصوتي» واختر الإيقاع «هادئ». الزمجرة هي المطارِد، فلا تتوقف. يخبرك {F6} بمكان الهدف، و{F3} بما حولك.</translation>
    </message>
    <message>
        <source>A beacon leads to the key, and then to the exit. Hold the arrow for the side that you hear it on, and change when it does. A double tick is a wall ahead. {F2} repeats an instruction.</source>
        <translation>تقودك منارة صوتية إلى المفتاح ثم إلى المخرج. اضغط مطولًا سهم الجهة التي تسمعها منها، وغيّره حين تتغير. النقرة المزدوجة جدار أمامك. يعيد {F2} التعليمات.</translation>
    </message>
    <message>
        <source>A high beacon means {Up}, and a low one {Down}. If it is also to one side, hold both arrows. The bright note in the middle means let go, and brake with {Space}.</source>
        <translation>المنارة الحادة تعني {Up}، والغليظة {Down}. وإن جاءت من جانب فاضغط السهمين معًا. والنغمة الرنانة في الوسط تعني أن تفلت الأسهم وتكبح بالمفتاح {Space}.</translation>
    </message>
    <message>
        <source>A hollow, falling sound is a pit, on the side that you hear it. The beacon leads round pits.</source>
        <translation>الصوت الأجوف الهابط حفرة في الجهة التي تسمعه منها. والمنارة تلتف بك حول الحفر.</translation>
    </message>
    <message>
        <source>A harsh buzz is a saw. Brake while the bright note sounds, and go when the beacon does.</source>
        <translation>الأزيز الخشن منشار. اكبح ما دمت تسمع النغمة الرنانة، وانطلق حين تدعوك المنارة.</translation>
    </message>
    <message>
        <source>Press {Space}, and follow the beacon.</source>
        <translation>اضغط {Space} واتبع المنارة.</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>جدار</translation>
    </message>
    <message>
        <source>pit</source>
        <translation>حفرة</translation>
    </message>
    <message>
        <source>spikes</source>
        <translation>أشواك</translation>
    </message>
    <message>
        <source>bumper</source>
        <translation>مصدّ</translation>
    </message>
    <message>
        <source>saw</source>
        <translation>منشار</translation>
    </message>
    <message>
        <source>sails</source>
        <translation>أذرع طاحونة</translation>
    </message>
    <message>
        <source>chaser</source>
        <translation>المطارِد</translation>
    </message>
    <message>
        <source>guardian</source>
        <translation>الحارس</translation>
    </message>
    <message>
        <source>spark</source>
        <translation>شرارة</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>What there is, and where, as in &quot;pit 2 left&quot;.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>On a belt.</source>
        <translation>على سير متحرك.</translation>
    </message>
    <message>
        <source>On cracked floor.</source>
        <translation>على أرضية متشققة.</translation>
    </message>
    <message>
        <source>On ice.</source>
        <translation>على الجليد.</translation>
    </message>
    <message>
        <source>On sand.</source>
        <translation>على الرمل.</translation>
    </message>
    <message>
        <source>Around you: %1.</source>
        <translation>حولك: %1.</translation>
    </message>
    <message>
        <source>Guardian %1.</source>
        <translation>الحارس %1.</translation>
    </message>
    <message>
        <source>Key %1.</source>
        <translation>المفتاح %1.</translation>
    </message>
    <message>
        <source>Exit %1.</source>
        <translation>المخرج %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>There are no dangers.</source>
        <translation>لا توجد أخطار.</translation>
    </message>
    <message>
        <source>labyrinth, ball maze</source>
        <extracomment>Other names that a player may search for. Give those that are usual in your language.</extracomment>
        <translation>متاهة، كرة، بلية</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>%1 takes no start position and no options.</source>
        <translation>لا تقبل لعبة %1 وضعية بداية ولا خيارات.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of moves.</source>
        <translation>«%1» ليس عددًا من النقلات.</translation>
    </message>
    <message>
        <source>%1 has no option called &quot;%2&quot;.</source>
        <translation>ليس في لعبة %1 خيار باسم «%2».</translation>
    </message>
    <message>
        <source>Points: %1 has %2, %3 has %4.</source>
        <translation>نقاط %1: %2، ونقاط %3: %4.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>الفوز من نصيب %1</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>النتيجة تعادل</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>نقلة %1: %2.</translation>
    </message>
    <message>
        <source>%1 wins the match</source>
        <translation>المباراة من نصيب %1</translation>
    </message>
    <message>
        <source>%1 wins round %2</source>
        <translation>الجولة %2 من نصيب %1</translation>
    </message>
    <message>
        <source>Round %1 is drawn</source>
        <translation>انتهت الجولة %1 بالتعادل</translation>
    </message>
    <message>
        <source>Rounds: %1 has %2, %3 has %4, drawn %5.</source>
        <translation>جولات %1: %2، وجولات %3: %4، والتعادلات: %5.</translation>
    </message>
    <message>
        <source>%1 has no draw offers.</source>
        <translation>لا عروض تعادل في لعبة %1.</translation>
    </message>
    <message>
        <source>%1 declines the draw.</source>
        <translation>رُفض التعادل من جانب %1.</translation>
    </message>
    <message>
        <source>There is no board game called &quot;%1&quot;.</source>
        <translation>لا توجد لعبة لوحية باسم «%1».</translation>
    </message>
    <message>
        <source>%1 has no variant called &quot;%2&quot;.</source>
        <translation>ليس في لعبة %1 نوع باسم «%2».</translation>
    </message>
    <message>
        <source>%1 is not played as %2.</source>
        <translation>لا تُلعب لعبة %1 بنظام «%2».</translation>
    </message>
    <message>
        <source>%1 has no clock called &quot;%2&quot;.</source>
        <translation>ليس في لعبة %1 ساعة باسم «%2».</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>اتفق اللاعبان على التعادل.</translation>
    </message>
    <message>
        <source>%1 conceded.</source>
        <translation>استسلام من جانب %1.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>استسلام من جانب %1.</translation>
    </message>
    <message>
        <source>%1 lost the connection and did not come back in time.</source>
        <translation>انقطع اتصال %1 ولم يعد في الوقت المحدد.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>نفد وقت %1.</translation>
    </message>
    <message>
        <source>%1 ran out of time, but %2 has too little left to win.</source>
        <translation>نفد وقت %1، لكن ما بقي لدى %2 لا يكفي للفوز.</translation>
    </message>
    <message>
        <source>Round %1 cannot follow the one before it.</source>
        <translation>لا يمكن أن تلي الجولة %1 الجولة التي قبلها.</translation>
    </message>
    <message>
        <source>Round %1, step %2: %3</source>
        <translation>الجولة %1، الخطوة %2: %3</translation>
    </message>
    <message>
        <source>A result cannot be undone.</source>
        <translation>لا يمكن التراجع عن نتيجة.</translation>
    </message>
    <message>
        <source>There is no move to undo.</source>
        <translation>لا توجد نقلة للتراجع عنها.</translation>
    </message>
    <message>
        <source>Took back a move.</source>
        <translation>تم التراجع عن نقلة.</translation>
    </message>
    <message>
        <source>Took back %1.</source>
        <translation>تم التراجع عن «%1».</translation>
    </message>
    <message>
        <source>There is no move to redo.</source>
        <translation>لا توجد نقلة لإعادتها.</translation>
    </message>
    <message>
        <source>Played a move again.</source>
        <translation>أُعيد لعب نقلة.</translation>
    </message>
    <message>
        <source>A network game takes no unequal times and no byo-yomi.</source>
        <translation>مباراة الشبكة لا تقبل أوقاتًا غير متساوية ولا البيويومي.</translation>
    </message>
    <message>
        <source>%1 was warned, and still did not move.</source>
        <translation>لم تأتِ نقلة من %1 رغم الإنذار.</translation>
    </message>
</context>
<context>
    <name>MatchPage</name>
    <message>
        <source>Move the cursor</source>
        <translation>تحريك المؤشر</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>لعب</translation>
    </message>
    <message>
        <source>Choose from the tray</source>
        <translation>الاختيار من شريط الرموز</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>كتابة نقلة</translation>
    </message>
    <message>
        <source>Pass, or agree to the dead stones</source>
        <translation>تمرير، أو الموافقة على الأحجار الميتة</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Read board</source>
        <translation>قراءة اللوحة</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>Offer a draw, or go to the answers to one</source>
        <translation>عرض التعادل، أو الانتقال إلى الرد على عرض</translation>
    </message>
    <message>
        <source>Say the clocks</source>
        <translation>قراءة الساعتين</translation>
    </message>
    <message>
        <source>Estimate the score</source>
        <translation>تقدير النتيجة</translation>
    </message>
    <message>
        <source>Normal View</source>
        <translation>العرض العادي</translation>
    </message>
    <message>
        <source>Look at earlier positions</source>
        <translation>عرض الوضعيات السابقة</translation>
    </message>
</context>
<context>
    <name>MatchScreen</name>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>تقدّم</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>حفظ في ملف</translation>
    </message>
    <message>
        <source>Show Result</source>
        <translation>عرض النتيجة</translation>
    </message>
    <message>
        <source>Restart Round</source>
        <translation>إعادة بدء الجولة</translation>
    </message>
    <message>
        <source>Restart Game</source>
        <translation>إعادة بدء المباراة</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Back to Library</source>
        <translation>العودة إلى المكتبة</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>استسلام</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>نسخ</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>مصنّفة</translation>
    </message>
    <message>
        <source>Back to Tournament</source>
        <translation>العودة إلى البطولة</translation>
    </message>
    <message>
        <source>Make this match unrated?</source>
        <translation>هل تجعل هذه المباراة غير مصنّفة؟</translation>
    </message>
    <message>
        <source>After a hint, an estimate or an undo it stays in history, but changes no rating.</source>
        <translation>بعد تلميح أو تقدير أو تراجع تبقى في السجل، لكنها لا تغيّر أي تصنيف.</translation>
    </message>
    <message>
        <source>Keep It Rated</source>
        <translation>إبقاؤها مصنّفة</translation>
    </message>
    <message>
        <source>Take the Help</source>
        <translation>قبول المساعدة</translation>
    </message>
</context>
<context>
    <name>MatchTools</name>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>تقدّم</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Offers a draw.</source>
        <translation>يقدّم عرض تعادل.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>تدوير</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>استسلام</translation>
    </message>
</context>
<context>
    <name>Memory</name>
    <message>
        <source>Memory XO</source>
        <translation>إكس أو الذاكرة</translation>
    </message>
    <message>
        <source>Remember the hidden marks.</source>
        <translation>تذكّر العلامات المخفية.</translation>
    </message>
    <message>
        <source>X starts. Three of your marks in a row, column or diagonal win, and a full board without that is a draw.</source>
        <translation>يبدأ X. تفوز بثلاث من علاماتك في صف أو عمود أو قطر، وإن امتلأت اللوحة دون ذلك فالنتيجة تعادل.</translation>
    </message>
    <message>
        <source>Each mark shows for a moment and is then hidden until the game ends. If you choose a cell that is taken, you simply choose again.</source>
        <translation>تظهر كل علامة لحظة ثم تُخفى حتى نهاية المباراة. وإن اخترت خانة مشغولة فما عليك إلا أن تختار غيرها.</translation>
    </message>
    <message>
        <source>Always takes the first free cell, reading from the top left.</source>
        <translation>يأخذ دائمًا أول خانة فارغة، بدءًا من أعلى اليسار.</translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message>
        <source>Main menu</source>
        <translation>القائمة الرئيسية</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>اختيار</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Play a friend or the computer, by sight or by ear.</source>
        <translation>العب ضد صديق أو ضد الحاسوب، بالبصر أو بالسمع.</translation>
    </message>
    <message>
        <source>Nothing is being saved.</source>
        <translation>لا يُحفظ شيء حاليًا.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>تجاهل</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>اللعب</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>الملفات الشخصية</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Network Play</source>
        <translation>اللعب عبر الشبكة</translation>
    </message>
    <message>
        <source>About</source>
        <translation>حول البرنامج</translation>
    </message>
    <message>
        <source>Playing as %1</source>
        <translation>تلعب باسم %1</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>البطولات</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>الإحصاءات</translation>
    </message>
    <message>
        <source>History</source>
        <translation>السجل</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>الدراسة</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
</context>
<context>
    <name>Misere</name>
    <message>
        <source>Misere Tic-Tac-Toe</source>
        <translation>إكس أو المعكوسة</translation>
    </message>
    <message>
        <source>Three in a line loses.</source>
        <translation>من يصفّ ثلاثة يخسر.</translation>
    </message>
    <message>
        <source>X starts. Take turns marking an empty cell.</source>
        <translation>يبدأ X. يتناوب اللاعبان على وضع علامة في خانة فارغة.</translation>
    </message>
    <message>
        <source>If three of your own marks fill a row, column or diagonal, you lose. A full board without that is a draw.</source>
        <translation>إذا ملأت ثلاث من علاماتك صفًا أو عمودًا أو قطرًا خسرت. وإن امتلأت اللوحة دون ذلك فالنتيجة تعادل.</translation>
    </message>
    <message>
        <source>Looks ahead to the end of the game and never loses.</source>
        <translation>يحسب حتى نهاية المباراة ولا يخسر أبدًا.</translation>
    </message>
    <message>
        <source>%1 made three in a line, which loses.</source>
        <translation>ثلاثة في خط واحد، والخسارة من نصيب %1.</translation>
    </message>
</context>
<context>
    <name>MissTournamentQuestion</name>
    <message>
        <source>Leave during your tournament?</source>
        <translation>هل تريد المغادرة أثناء بطولتك؟</translation>
    </message>
    <message>
        <source>You are called to your games only while you are connected. If you miss one, you are withdrawn.</source>
        <translation>لا تُدعى إلى مبارياتك إلا وأنت متصل. إن فاتتك واحدة عُددت منسحبًا.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>البقاء</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>مغادرة</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>Hidden until the game ends.</source>
        <translation>مخفية حتى نهاية المباراة.</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>لا نقلات بعد.</translation>
    </message>
    <message>
        <source>Move %L1: %2</source>
        <translation>النقلة %L1: %2</translation>
    </message>
    <message>
        <source>%L1.</source>
        <translation>%L1.</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>%1 is already taken.</source>
        <translation>الخانة %1 مشغولة.</translation>
    </message>
    <message>
        <source>Type a cell, such as b2.</source>
        <translation>اكتب اسم خانة، مثل b2.</translation>
    </message>
    <message>
        <source>Choose a cell.</source>
        <translation>اختر خانة.</translation>
    </message>
    <message>
        <source>Type a cell, = and what to write there, such as b2=5 or b2=C.</source>
        <translation>اكتب اسم خانة، ثم =، ثم ما تريد وضعه فيها، مثل ⁨b2=5⁩ أو ⁨b2=C⁩.</translation>
    </message>
    <message>
        <source>Choose a cell for %1.</source>
        <translation>اختر خانة لكتابة %1.</translation>
    </message>
    <message>
        <source>Type or pick what to write, then choose a cell.</source>
        <translation>اكتب ما تريد وضعه أو اختره، ثم اختر خانة.</translation>
    </message>
    <message>
        <source>Type a column&apos;s number, such as 4.</source>
        <translation>اكتب رقم عمود، مثل 4.</translation>
    </message>
    <message>
        <source>Choose a column.</source>
        <translation>اختر عمودًا.</translation>
    </message>
    <message>
        <source>Column %1 is full.</source>
        <translation>العمود %1 ممتلئ.</translation>
    </message>
    <message>
        <source>Type two cells with a dash between, such as a1-a2.</source>
        <translation>اكتب خانتين بينهما شرطة، مثل ⁨a1-a2⁩.</translation>
    </message>
    <message>
        <source>Pick one of your tokens.</source>
        <translation>اختر إحدى قطعك.</translation>
    </message>
    <message>
        <source>Choose where %1 slides to.</source>
        <translation>اختر وجهة القطعة التي في %1.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>انتهت المباراة.</translation>
    </message>
    <message>
        <source>A chance step comes next, such as %1.</source>
        <translation>الخطوة التالية خطوة حظ، مثل %1.</translation>
    </message>
    <message>
        <source>A player moves next, not chance.</source>
        <translation>الخطوة التالية لأحد اللاعبَين، لا للحظ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. %2</source>
        <translation>«%1» ليست نقلة. %2</translation>
    </message>
    <message>
        <source>This board has no column %1.</source>
        <translation>لا يوجد العمود %1 في هذه اللوحة.</translation>
    </message>
    <message>
        <source>This board has no cell %1.</source>
        <translation>لا توجد الخانة %1 في هذه اللوحة.</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Type a new name, then press Enter.</source>
        <translation>اكتب اسمًا جديدًا، ثم اضغط Enter.</translation>
    </message>
    <message>
        <source>Edit a name</source>
        <translation>تعديل اسم</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>لا يمكن أن يكون الاسم فارغًا.</translation>
    </message>
    <message>
        <source>A name must be valid Unicode text.</source>
        <translation>يجب أن يكون الاسم نص Unicode صالحًا.</translation>
    </message>
    <message>
        <source>A name cannot hold control characters, such as a tab or a line break.</source>
        <translation>لا يمكن أن يحتوي الاسم على محارف تحكم، مثل علامة الجدولة أو فاصل الأسطر.</translation>
    </message>
    <message numerus="yes">
        <source>A name can be at most %n character(s) long.</source>
        <translation>
            <numerusform>لا يمكن أن يحتوي الاسم على أي حرف.</numerusform>
            <numerusform>لا يمكن أن يزيد الاسم على حرف واحد.</numerusform>
            <numerusform>لا يمكن أن يزيد الاسم على حرفين.</numerusform>
            <numerusform>لا يمكن أن يزيد الاسم على %Ln أحرف.</numerusform>
            <numerusform>لا يمكن أن يزيد الاسم على %Ln حرفًا.</numerusform>
            <numerusform>لا يمكن أن يزيد الاسم على %Ln حرف.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NearbyAnnouncer</name>
    <message>
        <source>The game cannot be announced from %1, so pass its invitation on.</source>
        <translation>يتعذّر الإعلان عن المباراة من %1، فأرسل دعوتها.</translation>
    </message>
    <message>
        <source>The game cannot be announced, so pass its invitation on: %1.</source>
        <translation>يتعذّر الإعلان عن المباراة، فأرسل دعوتها: %1.</translation>
    </message>
</context>
<context>
    <name>NearbyScreen</name>
    <message>
        <source>Nearby games</source>
        <translation>مباريات قريبة</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>اختيار</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضمام</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>المباريات</translation>
    </message>
</context>
<context>
    <name>NetworkMatchScreen</name>
    <message>
        <source>Watching</source>
        <translation>مشاهدة</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Back to Lobby</source>
        <translation>العودة إلى الردهة</translation>
    </message>
    <message>
        <source>That is the only way to leave it. It records a loss for you, and a win for the other player.</source>
        <translation>لا سبيل آخر إلى مغادرتها. ستُسجَّل خسارة عليك وفوز للاعب الآخر.</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>مواصلة اللعب</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>استسلام</translation>
    </message>
    <message>
        <source>Resign this match?</source>
        <translation>أتريد الاستسلام في هذه المباراة؟</translation>
    </message>
    <message>
        <source>Resign and Quit</source>
        <translation>استسلام وخروج</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Call Off</source>
        <translation>إبطال</translation>
    </message>
    <message>
        <source>Back to Tournament</source>
        <translation>العودة إلى البطولة</translation>
    </message>
    <message>
        <source>Say a phrase</source>
        <translation>قول عبارة</translation>
    </message>
    <message>
        <source>Ask to take a move back</source>
        <translation>طلب التراجع عن نقلة</translation>
    </message>
    <message>
        <source>Warn a slow player, or claim the game</source>
        <translation>إنذار لاعب متباطئ، أو المطالبة بالفوز</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>حفظ في ملف</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Call this game off?</source>
        <translation>هل تريد إبطال هذه المباراة؟</translation>
    </message>
    <message>
        <source>Until both have moved, it can end without a result. Nothing is recorded.</source>
        <translation>يمكن إنهاؤها بلا نتيجة ما لم يلعب الطرفان. لا يُسجَّل شيء.</translation>
    </message>
    <message>
        <source>Call Off and Quit</source>
        <translation>إبطال وخروج</translation>
    </message>
</context>
<context>
    <name>NetworkMatchTools</name>
    <message>
        <source>Say</source>
        <translation>قل</translation>
    </message>
    <message>
        <source>Says a phrase to the other player.</source>
        <translation>يقول عبارة للاعب الآخر.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>تدوير</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Offers a draw.</source>
        <translation>يقدّم عرض تعادل.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Asks to take your last move back.</source>
        <translation>يطلب التراجع عن نقلتك الأخيرة.</translation>
    </message>
    <message>
        <source>For a player who does not move.</source>
        <translation>للاعب الذي لا يلعب نقلته.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
</context>
<context>
    <name>NetworkScreen</name>
    <message>
        <source>Network play</source>
        <translation>اللعب عبر الشبكة</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>تنقّل</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>اختيار</translation>
    </message>
    <message>
        <source>Paste an invitation</source>
        <translation>لصق دعوة</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>استضافة</translation>
    </message>
    <message>
        <source>This computer referees the match. You get an invitation to pass on, and the other player needs nothing else.</source>
        <translation>يتولى هذا الحاسوب تحكيم المباراة. تحصل على دعوة ترسلها إلى اللاعب الآخر، ولا يحتاج إلى شيء سواها.</translation>
    </message>
    <message>
        <source>Host a Game</source>
        <translation>استضافة مباراة</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضمام</translation>
    </message>
    <message>
        <source>Invitation or address</source>
        <translation>الدعوة أو العنوان</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>مشاهدة</translation>
    </message>
    <message>
        <source>Paste an invitation to go straight to its game. An address alone opens that server&apos;s lobby.</source>
        <translation>الصق دعوة لتنتقل إلى مباراتها مباشرة. أما العنوان وحده فيفتح ردهة ذلك الخادم.</translation>
    </message>
    <message>
        <source>Find Nearby</source>
        <translation>البحث في الجوار</translation>
    </message>
    <message>
        <source>Lists the games that are announced on your local network.</source>
        <translation>يعرض المباريات المعلَن عنها في شبكتك المحلية.</translation>
    </message>
    <message>
        <source>Nothing is sent or received until you host, join or look for a game.</source>
        <translation>لا يُرسَل شيء ولا يُستقبَل حتى تستضيف مباراة أو تنضم إليها أو تبحث عنها.</translation>
    </message>
</context>
<context>
    <name>NewGameScreen</name>
    <message>
        <source>Host a game</source>
        <translation>استضافة مباراة</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>مباراة جديدة</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>تنقّل</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تغيير</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>النوع</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>جانبك</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Listing</source>
        <translation>الظهور</translation>
    </message>
    <message>
        <source>Anyone in the lobby can join or watch.</source>
        <translation>يمكن لكل من في الردهة الانضمام أو المشاهدة.</translation>
    </message>
    <message>
        <source>Only those who have its ID can join or watch.</source>
        <translation>لا ينضم إليها أو يشاهدها إلا من لديه معرّفها.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>المنفذ</translation>
    </message>
    <message>
        <source>Any that is free</source>
        <translation>أي منفذ متاح</translation>
    </message>
    <message>
        <source>Leave it empty for any that is free.</source>
        <translation>اتركه فارغًا لاستخدام أي منفذ متاح.</translation>
    </message>
    <message>
        <source>Create Game</source>
        <translation>إنشاء المباراة</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>تحدٍّ</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>تحدّي %1</translation>
    </message>
    <message>
        <source>A player who takes three minutes can be warned, and can lose a minute later.</source>
        <translation>يمكن إنذار من يستغرق ثلاث دقائق، وقد يخسر بعد ذلك بدقيقة.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>التصنيف</translation>
    </message>
    <message>
        <source>It is public, and announced with your name on your local network.</source>
        <translation>هي عامة، ويُعلَن عنها باسمك في شبكتك المحلية.</translation>
    </message>
    <message>
        <source>Anyone in the lobby can watch.</source>
        <translation>يمكن لأي شخص في الردهة المشاهدة.</translation>
    </message>
</context>
<context>
    <name>NewServerTournamentScreen</name>
    <message>
        <source>New tournament</source>
        <translation>بطولة جديدة</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>تنقّل</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تغيير</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>النظام</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>المقاعد</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>البداية</translation>
    </message>
    <message>
        <source>Create Tournament</source>
        <translation>إنشاء البطولة</translation>
    </message>
</context>
<context>
    <name>NewTournamentScreen</name>
    <message>
        <source>New tournament</source>
        <translation>بطولة جديدة</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>تحريك</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تغيير</translation>
    </message>
    <message>
        <source>Start, or edit a name</source>
        <translation>بدء، أو تعديل اسم</translation>
    </message>
    <message>
        <source>Start Tournament</source>
        <translation>بدء البطولة</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>النظام</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>الجولات</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>التصنيف</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>Game %L1</source>
        <translation>اللعبة %L1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبان</translation>
    </message>
    <message>
        <source>Seat %L1</source>
        <translation>المقعد %L1</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>A good move.</source>
        <translation>نقلة جيدة.</translation>
    </message>
    <message>
        <source>A mistake.</source>
        <translation>خطأ.</translation>
    </message>
    <message>
        <source>A brilliant move.</source>
        <translation>نقلة رائعة.</translation>
    </message>
    <message>
        <source>A blunder.</source>
        <translation>خطأ فادح.</translation>
    </message>
    <message>
        <source>An interesting move.</source>
        <translation>نقلة مثيرة للاهتمام.</translation>
    </message>
    <message>
        <source>A dubious move.</source>
        <translation>نقلة مشكوك فيها.</translation>
    </message>
    <message>
        <source>A forced move.</source>
        <translation>نقلة إجبارية.</translation>
    </message>
    <message>
        <source>The position is equal.</source>
        <translation>الوضع متكافئ.</translation>
    </message>
    <message>
        <source>The position is unclear.</source>
        <translation>الوضع غير واضح.</translation>
    </message>
    <message>
        <source>White is slightly better.</source>
        <translation>الأبيض أفضل قليلًا.</translation>
    </message>
    <message>
        <source>Black is slightly better.</source>
        <translation>الأسود أفضل قليلًا.</translation>
    </message>
    <message>
        <source>White is better.</source>
        <translation>الأبيض أفضل.</translation>
    </message>
    <message>
        <source>Black is better.</source>
        <translation>الأسود أفضل.</translation>
    </message>
    <message>
        <source>White is winning.</source>
        <translation>للأبيض أفضلية حاسمة.</translation>
    </message>
    <message>
        <source>Black is winning.</source>
        <translation>للأسود أفضلية حاسمة.</translation>
    </message>
    <message>
        <source>A new move in this opening.</source>
        <translation>نقلة جديدة في هذا الافتتاح.</translation>
    </message>
    <message>
        <source>Null move</source>
        <translation>نقلة فارغة</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>ملاحظة</translation>
    </message>
    <message>
        <source>Not playable</source>
        <translation>يتعذّر لعبها</translation>
    </message>
    <message>
        <source>New position</source>
        <translation>وضع جديد</translation>
    </message>
    <message>
        <source>Evaluation: %1.</source>
        <translation>التقييم: %1.</translation>
    </message>
    <message>
        <source>Clock: %1.</source>
        <translation>الساعة: %1.</translation>
    </message>
    <message>
        <source>Seconds left: %1.</source>
        <translation>الثواني المتبقية: %1.</translation>
    </message>
    <message>
        <source>%1 at %2.</source>
        <translation>%1 عند %2.</translation>
    </message>
    <message>
        <source>Triangle at %1.</source>
        <translation>مثلث عند %1.</translation>
    </message>
    <message>
        <source>Square at %1.</source>
        <translation>مربع عند %1.</translation>
    </message>
    <message>
        <source>Circle at %1.</source>
        <translation>دائرة عند %1.</translation>
    </message>
    <message>
        <source>Cross at %1.</source>
        <translation>علامة ضرب عند %1.</translation>
    </message>
    <message>
        <source>Arrow from %1 to %2.</source>
        <translation>سهم من %1 إلى %2.</translation>
    </message>
</context>
<context>
    <name>NotesPanel</name>
    <message>
        <source>No comment here.</source>
        <translation>لا تعليق هنا.</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>قراءة</translation>
    </message>
    <message>
        <source>Other lines</source>
        <translation>مسارات أخرى</translation>
    </message>
    <message>
        <source>Leave Variation</source>
        <translation>مغادرة التفريع</translation>
    </message>
</context>
<context>
    <name>Numerical</name>
    <message>
        <source>Numerical Tic-Tac-Toe</source>
        <translation>إكس أو بالأرقام</translation>
    </message>
    <message>
        <source>Finish a line that sums to 15.</source>
        <translation>أكمل خطًا مجموعه ١٥.</translation>
    </message>
    <message>
        <source>Odd starts and has 1, 3, 5, 7 and 9. Even has 2, 4, 6 and 8. On your turn, put one of your unused numbers in an empty cell.</source>
        <translation>يبدأ الفردي ومعه 1 و3 و5 و7 و9. ومع الزوجي 2 و4 و6 و8. في دورك، ضع أحد أرقامك غير المستخدمة في خانة فارغة.</translation>
    </message>
    <message>
        <source>Fill a row, column or diagonal so that its three numbers add up to 15, and you win. It does not matter who placed the other two.</source>
        <translation>أكمل صفًا أو عمودًا أو قطرًا مجموع أرقامه الثلاثة ١٥ لتفوز. ولا يهم من وضع الرقمين الآخرين.</translation>
    </message>
    <message>
        <source>A full board with no such line is a draw.</source>
        <translation>إن امتلأت اللوحة دون خط كهذا فالنتيجة تعادل.</translation>
    </message>
    <message>
        <source>Odd</source>
        <translation>الفردي</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>الزوجي</translation>
    </message>
    <message>
        <source>%1 + %2 + %3 = 15.</source>
        <translation>%1 + %2 + %3 = ١٥.</translation>
    </message>
    <message>
        <source>Odd plays only 1, 3, 5, 7 and 9.</source>
        <translation>لا يلعب الفردي إلا 1 و3 و5 و7 و9.</translation>
    </message>
    <message>
        <source>Even plays only 2, 4, 6 and 8.</source>
        <translation>لا يلعب الزوجي إلا 2 و4 و6 و8.</translation>
    </message>
    <message>
        <source>%1 has been used.</source>
        <translation>سبق استخدام الرقم %1.</translation>
    </message>
</context>
<context>
    <name>Obstacle</name>
    <message>
        <source>Obstacle Tic-Tac-Toe</source>
        <translation>إكس أو بالعوائق</translation>
    </message>
    <message>
        <source>Line up four as cells close.</source>
        <translation>صُفّ أربعة قبل انسداد الخانات.</translation>
    </message>
    <message>
        <source>X starts. Take turns marking an empty cell. Four or more of your marks side by side in a row, column or diagonal win.</source>
        <translation>يبدأ X. يتناوب اللاعبان على وضع علامة في خانة فارغة. تفوز بأربع أو أكثر من علاماتك متجاورة في صف أو عمود أو قطر.</translation>
    </message>
    <message>
        <source>After each of O&apos;s moves, obstacles fall on two empty cells chosen at random, and stay there.</source>
        <translation>بعد كل نقلة من O، يسقط عائقان على خانتين فارغتين تُختاران عشوائيًا، ويبقيان فيهما.</translation>
    </message>
    <message>
        <source>It is a draw when no empty cell is left.</source>
        <translation>يقع التعادل حين لا تبقى خانة فارغة.</translation>
    </message>
    <message>
        <source>%1 is blocked by an obstacle.</source>
        <translation>الخانة %1 مسدودة بعائق.</translation>
    </message>
    <message>
        <source>An obstacle fell on %1.</source>
        <translation>سقط عائق على %1.</translation>
    </message>
    <message>
        <source>Tries out thousands of ways the obstacles could fall, and works out the ending exactly.</source>
        <translation>يجرّب آلاف الاحتمالات لسقوط العوائق، ويحسب النهاية بدقة.</translation>
    </message>
</context>
<context>
    <name>OnlineMatchWords</name>
    <message>
        <source>Opponent</source>
        <translation>الخصم</translation>
    </message>
    <message>
        <source>You play %1 against %2.</source>
        <translation>تلعب ضد %2، وجانبك: %1.</translation>
    </message>
    <message>
        <source>You are watching %1 against %2.</source>
        <translation>أنت تشاهد مباراة %1 ضد %2.</translation>
    </message>
    <message>
        <source>The game is rated, and their rating is %1.</source>
        <translation>المباراة مصنّفة، وتصنيف خصمك %1.</translation>
    </message>
    <message>
        <source>Wins so far: %1 %2, %3 %4.</source>
        <translation>مرات الفوز حتى الآن: %1 %2، %3 %4.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln drawn.</source>
        <translation>
            <numerusform>بلا تعادل.</numerusform>
            <numerusform>تعادل واحد.</numerusform>
            <numerusform>تعادلان.</numerusform>
            <numerusform>%Ln تعادلات.</numerusform>
            <numerusform>%Ln تعادلًا.</numerusform>
            <numerusform>%Ln تعادل.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2): %3.</source>
        <extracomment>A player&apos;s name, tag and rating.</extracomment>
        <translation>%1 (%2): %3.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>انتهت المباراة</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Good Game!</source>
        <translation>مباراة جيدة!</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>لقد فزت</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>انتصار!</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>لقد خسرت</translation>
    </message>
    <message>
        <source>Well Played!</source>
        <translation>أحسنت اللعب!</translation>
    </message>
</context>
<context>
    <name>OnlineWords</name>
    <message>
        <source>handicap %1</source>
        <translation>أفضلية %1</translation>
    </message>
    <message>
        <source>%1. %2.</source>
        <extracomment>A game, and then its time limit.</extracomment>
        <translation>%1. %2.</translation>
    </message>
    <message>
        <source>Rated.</source>
        <translation>مصنّفة.</translation>
    </message>
    <message>
        <source>%1, as %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A player&apos;s name, and the tag that tells them from others of that name.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>Starts within %Ln minute(s)</source>
        <translation>
            <numerusform>تبدأ خلال %Ln دقيقة</numerusform>
            <numerusform>تبدأ خلال دقيقة واحدة</numerusform>
            <numerusform>تبدأ خلال دقيقتين</numerusform>
            <numerusform>تبدأ خلال %Ln دقائق</numerusform>
            <numerusform>تبدأ خلال %Ln دقيقة</numerusform>
            <numerusform>تبدأ خلال %Ln دقيقة</numerusform>
        </translation>
    </message>
    <message>
        <source>Being played</source>
        <translation>جارية</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>انتهت</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>أُلغيت</translation>
    </message>
    <message>
        <source>A game of a later version</source>
        <translation>لعبة من إصدار أحدث</translation>
    </message>
</context>
<context>
    <name>OpenFileScreen</name>
    <message>
        <source>Open a game file</source>
        <translation>فتح ملف مباراة</translation>
    </message>
    <message>
        <source>PGN, PDN or SGF</source>
        <translation>PGN أو PDN أو SGF</translation>
    </message>
    <message>
        <source>Folders and game files</source>
        <translation>المجلدات وملفات المباريات</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>لصق</translation>
    </message>
    <message>
        <source>Opens the game or the position that is on the clipboard.</source>
        <translation>يفتح المباراة أو الوضعية الموجودة في الحافظة.</translation>
    </message>
</context>
<context>
    <name>OptionList</name>
    <message>
        <source>Where to go</source>
        <translation>اختيار الوجهة</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message>
        <source>The board is full.</source>
        <translation>امتلأت اللوحة.</translation>
    </message>
    <message>
        <source>The points are level.</source>
        <translation>تساوت النقاط.</translation>
    </message>
    <message>
        <source>The higher score wins.</source>
        <translation>يفوز صاحب النقاط الأكثر.</translation>
    </message>
    <message>
        <source>Three in a line.</source>
        <translation>ثلاثة في خط واحد.</translation>
    </message>
    <message>
        <source>Four in a line.</source>
        <translation>أربعة في خط واحد.</translation>
    </message>
    <message>
        <source>The same position came up three times.</source>
        <translation>تكررت الوضعية نفسها ثلاث مرات.</translation>
    </message>
    <message>
        <source>Points scored: %1.</source>
        <translation>النقاط المحرزة: %1.</translation>
    </message>
</context>
<context>
    <name>PackPreviewScreen</name>
    <message>
        <source>Check the questions</source>
        <translation>راجع الأسئلة</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>تنقّل</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تغيير</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>%1, such as %2</source>
        <translation>%1، مثل %2</translation>
    </message>
    <message>
        <source>The first questions</source>
        <translation>الأسئلة الأولى</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>السؤال</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>الإجابة الصحيحة</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>الإجابات الخاطئة</translation>
    </message>
    <message>
        <source>No question can be read yet.</source>
        <translation>لا يمكن قراءة أي سؤال بعد.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>الملاحظات</translation>
    </message>
    <message>
        <source>Import Without the Bad Rows</source>
        <translation>استيراد دون الصفوف الخاطئة</translation>
    </message>
    <message>
        <source>Replace the pack?</source>
        <translation>أتريد استبدال الحزمة؟</translation>
    </message>
    <message>
        <source>You already have a pack called %1.</source>
        <translation>لديك بالفعل حزمة باسم %1.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>Row %1: %2</source>
        <translation>الصف %1: %2</translation>
    </message>
    <message>
        <source>The difficulty is &quot;%1&quot;. Use easy, medium or hard.</source>
        <translation>الصعوبة المكتوبة هي «%1». استخدم easy أو medium أو hard.</translation>
    </message>
    <message>
        <source>It has the same question and answer as row %1.</source>
        <translation>سؤاله وجوابه مطابقان لما في الصف %1.</translation>
    </message>
    <message>
        <source>A quotation mark is opened and not closed.</source>
        <translation>فُتحت علامة اقتباس ولم تُغلق.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is beyond the last heading. Give its column a heading, or put quotation marks round any cell that holds the separator.</source>
        <translation>النص «%1» يقع بعد آخر عنوان. ضع عنوانًا لعموده، أو ضع بين علامتي اقتباس كل خلية تحتوي على الفاصل.</translation>
    </message>
    <message>
        <source>The cell under &quot;%1&quot; is empty.</source>
        <translation>الخلية تحت «%1» فارغة.</translation>
    </message>
    <message numerus="yes">
        <source>The cell under &quot;%1&quot; is longer than %n character(s).</source>
        <translation>
            <numerusform>الخلية تحت «%1» أطول من المسموح.</numerusform>
            <numerusform>الخلية تحت «%1» أطول من حرف واحد.</numerusform>
            <numerusform>الخلية تحت «%1» أطول من حرفين.</numerusform>
            <numerusform>الخلية تحت «%1» أطول من %Ln أحرف.</numerusform>
            <numerusform>الخلية تحت «%1» أطول من %Ln حرفًا.</numerusform>
            <numerusform>الخلية تحت «%1» أطول من %Ln حرف.</numerusform>
        </translation>
    </message>
    <message>
        <source>The question runs on into the next cell. Put quotation marks round it.</source>
        <translation>يمتد السؤال إلى الخلية التالية. ضعه بين علامتي اقتباس.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more bad row(s).</source>
        <translation>
            <numerusform>ولا صفوف أخرى فيها أخطاء.</numerusform>
            <numerusform>وهناك صفّ آخر فيه خطأ.</numerusform>
            <numerusform>وصفّان آخران فيهما أخطاء.</numerusform>
            <numerusform>و%Ln صفوف أخرى فيها أخطاء.</numerusform>
            <numerusform>و%Ln صفًا آخر فيها أخطاء.</numerusform>
            <numerusform>و%Ln صف آخر فيها أخطاء.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no question under the header.</source>
        <translation>لا يوجد أي سؤال تحت صف العناوين.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names several right answers. A question can have only one.</source>
        <translation>تشير «%1» إلى أكثر من إجابة صحيحة. لا يكون للسؤال إلا إجابة صحيحة واحدة.</translation>
    </message>
    <message>
        <source>The answer &quot;%1&quot; is not one of the choices, nor the letter or number of one.</source>
        <translation>الإجابة «%1» ليست أحد الخيارات، ولا حرف أحدها أو رقمه.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was taken to name this choice: %2.</source>
        <translation>عُدّت «%1» إشارة إلى هذا الخيار: %2.</translation>
    </message>
    <message>
        <source>The answer in row %1 is 0, so the choices may be counted from 0. Count them from 1, or use letters.</source>
        <translation>الإجابة في الصف %1 هي 0، فلعل ترقيم الخيارات يبدأ من 0. ابدأ ترقيمها من 1، أو استخدم الحروف.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was taken as the text of a choice, as in the other rows.</source>
        <translation>عُدّت «%1» نصَّ أحد الخيارات، كما في الصفوف الأخرى.</translation>
    </message>
    <message>
        <source>The answer &quot;%1&quot; is one choice&apos;s text, and another&apos;s letter or number. Write &quot;Option %2&quot; or &quot;Option %3&quot;.</source>
        <translation>الإجابة «%1» هي نص أحد الخيارات، وهي أيضًا حرف خيار آخر أو رقمه. اكتب «الخيار %2» أو «الخيار %3».</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>السؤال</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>الإجابة الصحيحة</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>إجابة خاطئة</translation>
    </message>
    <message>
        <source>One of the choices</source>
        <translation>أحد الخيارات</translation>
    </message>
    <message>
        <source>Right choice&apos;s letter or number</source>
        <translation>حرف الخيار الصحيح أو رقمه</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>الفئة</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>الصعوبة</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>غير مستخدم</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>العمود %1</translation>
    </message>
    <message>
        <source>There is more than one column for &quot;%1&quot;.</source>
        <translation>يوجد أكثر من عمود لـ«%1».</translation>
    </message>
    <message>
        <source>There is no column for &quot;%1&quot;.</source>
        <translation>لا يوجد عمود لـ«%1».</translation>
    </message>
    <message>
        <source>Columns of wrong answers and of choices cannot be mixed.</source>
        <translation>لا يمكن الجمع بين أعمدة الإجابات الخاطئة وأعمدة الخيارات.</translation>
    </message>
    <message>
        <source>This is a spreadsheet&apos;s own file, such as xlsx, xls or ods. Save it as CSV, and use that.</source>
        <translation>هذا الملف بصيغة خاصة ببرنامج جداول بيانات، مثل xlsx أو xls أو ods. احفظه بصيغة CSV، واستخدم الملف الناتج.</translation>
    </message>
    <message>
        <source>This is a JSON file. Convert it to CSV, and use that.</source>
        <translation>هذا ملف JSON. حوّله إلى CSV، واستخدم الملف الناتج.</translation>
    </message>
    <message>
        <source>No header was found. One row must name the columns, as in: Question, Answer, Wrong 1, Wrong 2, Wrong 3.</source>
        <translation>لم يُعثر على صف العناوين. يجب أن يحمل أحد الصفوف أسماء الأعمدة، مثل: السؤال، الإجابة، خطأ 1، خطأ 2، خطأ 3.</translation>
    </message>
    <message>
        <source>HTML codes such as %1 were read as the signs that they stand for.</source>
        <translation>قُرئت رموز HTML، مثل %1، على أنها العلامات التي تمثلها.</translation>
    </message>
    <message>
        <source>Several choices share a cell, and were split at its separators.</source>
        <translation>تشترك عدة خيارات في خلية واحدة، وقد قُسّمت عند الفواصل.</translation>
    </message>
    <message>
        <source>The letters before the choices were left out, as each game shuffles them.</source>
        <translation>حُذفت الحروف التي تسبق الخيارات، لأن كل مباراة تخلط ترتيبها.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is not used.</source>
        <translation>العمود «%1» غير مستخدم.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more notice(s).</source>
        <translation>
            <numerusform>ولا ملاحظات أخرى.</numerusform>
            <numerusform>وهناك ملاحظة أخرى.</numerusform>
            <numerusform>وملاحظتان أخريان.</numerusform>
            <numerusform>و%Ln ملاحظات أخرى.</numerusform>
            <numerusform>و%Ln ملاحظة أخرى.</numerusform>
            <numerusform>و%Ln ملاحظة أخرى.</numerusform>
        </translation>
    </message>
    <message>
        <source>A pack can have at most %1 categories.</source>
        <translation>أقصى عدد للفئات في الحزمة هو %1.</translation>
    </message>
    <message>
        <source>It has fewer cells than the header. Check that each is in its column.</source>
        <translation>خلاياه أقل من خلايا صف العناوين. تأكد من أن كل خلية في عمودها.</translation>
    </message>
    <message>
        <source>It has no wrong answer. A question needs two choices.</source>
        <translation>ليس فيه إجابة خاطئة. يحتاج السؤال إلى خيارين.</translation>
    </message>
    <message>
        <source>It has more than four choices. Only the first three wrong ones are kept.</source>
        <translation>فيه أكثر من أربعة خيارات. يُحتفظ بأول ثلاثة خيارات خاطئة فقط.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice among the choices.</source>
        <translation>الخيار «%1» مكرر بين الخيارات.</translation>
    </message>
    <message>
        <source>It is above the header, and is left out.</source>
        <translation>يقع فوق صف العناوين، ولذلك يُترك.</translation>
    </message>
</context>
<context>
    <name>PacksScreen</name>
    <message>
        <source>Question packs</source>
        <translation>حزم الأسئلة</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>اختيار</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>الأسئلة</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>الفئات</translation>
    </message>
    <message>
        <source>Save the template, fill it in with a spreadsheet, save it as CSV, and import it.</source>
        <translation>احفظ القالب، واملأه في برنامج جداول بيانات، واحفظه بصيغة CSV، ثم استورده.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Save Template</source>
        <translation>حفظ القالب</translation>
    </message>
    <message>
        <source>Save the template</source>
        <translation>حفظ القالب</translation>
    </message>
    <message>
        <source>It has the headings and three example questions.</source>
        <translation>فيه عناوين الأعمدة وثلاثة أسئلة على سبيل المثال.</translation>
    </message>
    <message>
        <source>Remove the pack?</source>
        <translation>أتريد إزالة الحزمة؟</translation>
    </message>
    <message>
        <source>%1 will be removed for every profile. The file that it came from is not touched.</source>
        <translation>ستُزال الحزمة %1 من كل الملفات الشخصية، ولن يُمسّ الملف الذي استُوردت منه.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>القواعد والمفاتيح</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Next control</source>
        <translation>العنصر التالي</translation>
    </message>
    <message>
        <source>Repeat the last announcement</source>
        <translation>تكرار آخر تنبيه</translation>
    </message>
    <message>
        <source>List the announcements</source>
        <translation>عرض التنبيهات</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>ملء الشاشة</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1، %2</translation>
    </message>
    <message>
        <source>Paste a game or a position</source>
        <translation>لصق مباراة أو وضعية</translation>
    </message>
    <message>
        <source>Built-in speech on or off</source>
        <translation>تشغيل النطق المدمج أو إيقافه</translation>
    </message>
</context>
<context>
    <name>PairingScreen</name>
    <message>
        <source>Status</source>
        <translation>الحالة</translation>
    </message>
</context>
<context>
    <name>PhraseDialog</name>
    <message>
        <source>Say a phrase</source>
        <translation>قول عبارة</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Hides what other players say.</source>
        <translation>يخفي ما يقوله اللاعبون الآخرون.</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Hello!</source>
        <translation>مرحبًا!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>حظًا موفقًا!</translation>
    </message>
    <message>
        <source>Nice move!</source>
        <translation>نقلة جميلة!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>أخطأت!</translation>
    </message>
    <message>
        <source>One moment, please.</source>
        <translation>لحظة من فضلك.</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>شكرًا لك!</translation>
    </message>
    <message>
        <source>That was a good game.</source>
        <translation>كانت مباراة جميلة.</translation>
    </message>
    <message>
        <source>I have to go. Goodbye!</source>
        <translation>عليّ الذهاب. مع السلامة!</translation>
    </message>
</context>
<context>
    <name>Pinball</name>
    <message>
        <source>Pinball</source>
        <translation>بينبول</translation>
    </message>
    <message>
        <source>Flip, aim, win the jackpot.</source>
        <translation>اضرب وصوّب واربح الجائزة الكبرى.</translation>
    </message>
    <message>
        <source>1 table</source>
        <translation>طاولة واحدة</translation>
    </message>
    <message>
        <source>Drop all four targets and shoot the black hole for a meteor storm, which triples your points. Shoot four orbits, the outer lanes, and then the black hole for multiball, in which each orbit is a jackpot.</source>
        <translation>أسقط الأهداف الأربعة ثم أصب الثقب الأسود لتبدأ عاصفة النيازك، فتنال ثلاثة أضعاف النقاط. وأرسل الكرة أربع مرات في المدارين، وهما الممران الخارجيان، ثم أصب الثقب الأسود لتبدأ الكرات المتعددة، وفيها يمنحك كل مدار جائزة كبرى.</translation>
    </message>
    <message>
        <source>Light all three top lanes to multiply the bonus at the end of the ball. The flippers move the lit lanes.</source>
        <translation>أضئ الممرات العلوية الثلاثة لمضاعفة المكافأة عند انتهاء الكرة. والمضربان ينقلان الإضاءة بين الممرات.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>الرتبة</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>الكرات</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>يسار، يمين</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>ضرب</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Plunger</source>
        <translation>القاذف</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>أعلى</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>هزّ</translation>
    </message>
    <message>
        <source>Drop targets: %1 of %2</source>
        <translation>أسقط الأهداف: %1 من %2</translation>
    </message>
    <message>
        <source>Shoot the black hole: %1 of %2</source>
        <translation>أصب الثقب الأسود: %1 من %2</translation>
    </message>
    <message>
        <source>Shoot the orbits: %1 of %2</source>
        <translation>اعبر المدارات: %1 من %2</translation>
    </message>
    <message>
        <source>Hit the planets: %1 of %2</source>
        <translation>اضرب الكواكب: %1 من %2</translation>
    </message>
    <message>
        <source>Roll down top lanes: %1 of %2</source>
        <translation>اعبر الممرات العلوية: %1 من %2</translation>
    </message>
    <message>
        <source>Multiball jackpots: %1 of %2</source>
        <translation>جوائز الكرات المتعددة: %1 من %2</translation>
    </message>
    <message>
        <source>Tilt: no flippers, no bonus</source>
        <translation>إمالة: لا مضارب ولا مكافأة</translation>
    </message>
    <message>
        <source>Storm, triple points: %1 s</source>
        <translation>عاصفة، النقاط ×٣: %1 ث</translation>
    </message>
    <message>
        <source>Bonus: %1 × %2</source>
        <translation>المكافأة: %1 × %2</translation>
    </message>
    <message>
        <source>Extra ball at %1</source>
        <translation>كرة إضافية عند %1</translation>
    </message>
    <message>
        <source>Tilt warning %1</source>
        <translation>إنذار الإمالة %1</translation>
    </message>
    <message>
        <source>Tilt!</source>
        <translation>إمالة!</translation>
    </message>
    <message>
        <source>The storm is over</source>
        <translation>انتهت العاصفة</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>الرتبة %1</translation>
    </message>
    <message>
        <source>Extra ball!</source>
        <translation>كرة إضافية!</translation>
    </message>
    <message>
        <source>Ball saved</source>
        <translation>أُنقذت الكرة</translation>
    </message>
    <message>
        <source>Multiball is over</source>
        <translation>انتهت الكرات المتعددة</translation>
    </message>
    <message>
        <source>Jackpot at either orbit</source>
        <translation>جائزة كبرى في كلا المدارين</translation>
    </message>
    <message>
        <source>Black hole starts multiball</source>
        <translation>الثقب الأسود يطلق الكرات المتعددة</translation>
    </message>
    <message>
        <source>Black hole starts the storm</source>
        <translation>الثقب الأسود يطلق العاصفة</translation>
    </message>
    <message>
        <source>Orbits to multiball: %1</source>
        <translation>مدارات حتى الكرات المتعددة: %1</translation>
    </message>
    <message>
        <source>Bonus times %1</source>
        <translation>المكافأة مضروبة في %1</translation>
    </message>
    <message>
        <source>Skill shot!</source>
        <translation>ضربة مهارة!</translation>
    </message>
    <message>
        <source>Storm extended</source>
        <translation>تمديد العاصفة</translation>
    </message>
    <message>
        <source>Storm is lit</source>
        <translation>العاصفة جاهزة</translation>
    </message>
    <message>
        <source>Jackpot!</source>
        <translation>الجائزة الكبرى!</translation>
    </message>
    <message>
        <source>Multiball is lit</source>
        <translation>الكرات المتعددة جاهزة</translation>
    </message>
    <message>
        <source>Meteor storm!</source>
        <translation>عاصفة نيازك!</translation>
    </message>
    <message>
        <source>Multiball storm!</source>
        <translation>عاصفة بكرات متعددة!</translation>
    </message>
    <message>
        <source>Multiball!</source>
        <translation>كرات متعددة!</translation>
    </message>
    <message>
        <source>Mouse buttons</source>
        <translation>زرّا الفأرة</translation>
    </message>
    <message>
        <source>{A}, {D}</source>
        <translation>{A}، {D}</translation>
    </message>
    <message>
        <source>{Z}, {X}</source>
        <translation>‏{Z}،‏ {X}</translation>
    </message>
    <message>
        <source>Down, {S}</source>
        <translation>أسفل، {S}</translation>
    </message>
    <message>
        <source>{W}</source>
        <translation>{W}</translation>
    </message>
    <message>
        <source>You have three balls, and high scores win more. Hold {Space} to draw the plunger, and let go at the star on its gauge: the starred top lane is the skill shot. A ball that drains while the shield is lit comes back.</source>
        <translation>لديك ثلاث كرات، والنقاط العالية تكسبك كرات إضافية. اضغط {Space} مطولًا لسحب القاذف، وأفلته عند النجمة على مؤشره: الممر العلوي ذو النجمة هو ضربة المهارة. والكرة التي تسقط والدرع مضاء تعود إليك.</translation>
    </message>
    <message>
        <source>{Left} and {Right} work the flippers, as do {A} and {D}, or {Z} and {X}. Hold a flipper up to catch the ball, let it roll, and flip: the later you flip, the further across it goes. The lit arrows show your goal. Each goal raises your rank, and the table&apos;s speed.</source>
        <translation>يحرّك {Left} و{Right} المضربين، وكذلك {A} و{D}، أو {Z} و{X}. أبقِ المضرب مرفوعًا لتمسك الكرة، ثم دعها تتدحرج واضرب: كلما تأخرت ضربتك مالت الكرة أكثر إلى الجهة المقابلة. الأسهم المضاءة تدل على مهمتك. وكل مهمة ترفع رتبتك وسرعة الطاولة.</translation>
    </message>
    <message>
        <source>{Up} nudges the ball towards the nearer flipper. A nudge too soon after another is a warning. After two warnings comes a tilt, which costs the ball and its bonus.</source>
        <translation>{Up} يهزّ الطاولة فيدفع الكرة نحو المضرب الأقرب. والهزة التي تلي أخرى بسرعة تجلب إنذارًا. وبعد إنذارين تقع مخالفة الإمالة، فتخسر الكرة ومكافأتها.</translation>
    </message>
    <message>
        <source>With the Audio Guide, a soft pulse follows the ball from side to side, and drops in pitch as it comes down. Flip at once at a loud chord: the low one is for the left flipper, and the high one for the right. Nudge at the trill, and let the plunger go at the bright note.</source>
        <translation>مع الدليل الصوتي تتبع الكرةَ نبضةٌ خافتة من جانب إلى جانب، وتغلظ كلما هبطت. اضرب فور سماع نغمة عالية: الغليظة للمضرب الأيسر، والحادة للأيمن. هزّ الطاولة عند الزغردة، وأفلت القاذف عند النغمة الرنانة.</translation>
    </message>
    <message>
        <source>Late.</source>
        <translation>تأخرت.</translation>
    </message>
    <message>
        <source>To play like this, turn the Audio Guide on and choose the Relaxed pace.</source>
        <translation>لتلعب هكذا، فعّل «الدليل الصوتي» واختر الإيقاع «هادئ».</translation>
    </message>
    <message>
        <source>Now flip a ball five times. A soft pulse follows it from side to side, and drops in pitch as it comes down. Hold {Space}, and let go at the bright note.</source>
        <translation>اضرب الآن كرة خمس مرات. تتبعها نبضة خافتة من جانب إلى جانب، وتغلظ كلما هبطت. اضغط {Space} مطولًا وأفلته عند النغمة الرنانة.</translation>
    </message>
    <message>
        <source>A low chord on your left calls for the left flipper. Press {Space} to hear it, and answer with {Left}. {F2} repeats an instruction.</source>
        <translation>النغمة الغليظة عن يسارك تطلب المضرب الأيسر. اضغط {Space} لتسمعها، وأجب بالمفتاح {Left}. يعيد {F2} التعليمات.</translation>
    </message>
    <message>
        <source>A high chord on your right calls for the right flipper. Press {Space} to hear it, and answer with {Right}.</source>
        <translation>النغمة الحادة عن يمينك تطلب المضرب الأيمن. اضغط {Space} لتسمعها، وأجب بالمفتاح {Right}.</translation>
    </message>
    <message>
        <source>A trill means that the ball is about to be lost. Press {Space} to hear it, and nudge with {Up}.</source>
        <translation>الزغردة تعني أن الكرة توشك أن تضيع. اضغط {Space} لتسمعها، وهزّ الطاولة بالمفتاح {Up}.</translation>
    </message>
    <message>
        <source>Now answer four calls, each as fast as you can. Press {Space} to begin.</source>
        <translation>أجب الآن عن أربعة نداءات، كلٌّ بأسرع ما تستطيع. اضغط {Space} لتبدأ.</translation>
    </message>
    <message>
        <source>Hold {Space}, and let go at the bright note</source>
        <translation>اضغط {Space} مطولًا وأفلته عند النغمة الرنانة</translation>
    </message>
    <message>
        <source>Hold {Space}, and let go at the star</source>
        <translation>اضغط {Space} مطولًا وأفلته عند النجمة</translation>
    </message>
    <message>
        <source>flipper</source>
        <extracomment>Other names that a player may search for. Give those that are usual in your language.</extracomment>
        <translation>فليبر، بينبول</translation>
    </message>
</context>
<context>
    <name>PingPong</name>
    <message>
        <source>Ping Pong</source>
        <translation>كرة الطاولة</translation>
    </message>
    <message>
        <source>First to five, by eye or by ear.</source>
        <translation>خمس نقاط، بالبصر أو بالسمع.</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>لعب مباشر</translation>
    </message>
    <message>
        <source>Get the ball past the other paddle to score. The first to 5 points wins. Each return is faster, and the paddle&apos;s ends send it back at an angle.</source>
        <translation>اجعل الكرة تتخطى مضرب الخصم لتسجل. يفوز الأسبق إلى ٥ نقاط. كل صدّة أسرع من سابقتها، وطرفا المضرب يردّان الكرة بزاوية.</translation>
    </message>
    <message>
        <source>The Audio Guide pulses as the ball comes towards you. A high pulse means move up, a low one move down, and the bright middle one stay.</source>
        <translation>ينبض الدليل الصوتي حين تتجه الكرة نحوك. النبضة الحادة تعني «تحرّك لأعلى»، والغليظة «تحرّك لأسفل»، والوسطى الرنانة «ابقَ مكانك».</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>اليسار</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>اليمين</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>عادي</translation>
    </message>
    <message>
        <source>Full speed.</source>
        <translation>السرعة الكاملة.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>هادئ</translation>
    </message>
    <message>
        <source>The ball and both paddles move at 60% of their speed.</source>
        <translation>تتحرك الكرة والمضربان بنسبة ٦٠٪ من سرعتها.</translation>
    </message>
    <message>
        <source>Slow and inexact. It chases the ball without foreseeing bounces.</source>
        <translation>بطيء وغير دقيق. يلاحق الكرة دون أن يتوقع ارتدادها.</translation>
    </message>
    <message>
        <source>Foresees where the ball will arrive, but misjudges fast and angled shots.</source>
        <translation>يتوقع أين ستصل الكرة، لكنه يسيء تقدير الضربات السريعة والمائلة.</translation>
    </message>
    <message>
        <source>As quick as you, and exact. Only a fast ball off the walls fools it.</source>
        <translation>سريع مثلك، ودقيق. لا تخدعه إلا كرة سريعة مرتدة عن الجدران.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>تحريك</translation>
    </message>
    <message>
        <source>Left paddle</source>
        <translation>المضرب الأيسر</translation>
    </message>
    <message>
        <source>Right paddle</source>
        <translation>المضرب الأيمن</translation>
    </message>
    <message>
        <source>{W}, {S}</source>
        <translation>{W}, {S}</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>الفأرة</translation>
    </message>
    <message>
        <source>{W} and {S} move the left paddle, and {Up} and {Down} the right one. Against the computer you are on the left, with either pair.</source>
        <translation>يحرّك {W} و{S} المضرب الأيسر، و{Up} و{Down} المضرب الأيمن. أمام الحاسوب تلعب بالمضرب الأيسر، وتحرّكه بأي من الطريقتين.</translation>
    </message>
    <message>
        <source>pong, table tennis</source>
        <extracomment>Other names that a player may search for. Give those that are usual in your language.</extracomment>
        <translation>بونغ، بونج، بينغ بونغ، تنس الطاولة</translation>
    </message>
</context>
<context>
    <name>PingPongFactory</name>
    <message>
        <source>Pace</source>
        <translation>الإيقاع</translation>
    </message>
</context>
<context>
    <name>PingPongMatch</name>
    <message>
        <source>%1 scores. %2</source>
        <translation>نقطة لصالح %1. %2</translation>
    </message>
    <message>
        <source>%1 scores</source>
        <translation>نقطة لصالح %1</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>الفوز من نصيب %1</translation>
    </message>
    <message>
        <source>Final score: %1</source>
        <translation>النتيجة النهائية: %1</translation>
    </message>
    <message>
        <source>%1 to %2.</source>
        <extracomment>The points of whoever has just scored, then the other player&apos;s.</extracomment>
        <translation>%1 مقابل %2.</translation>
    </message>
    <message>
        <source>Rally: %1</source>
        <translation>التبادل: %1</translation>
    </message>
    <message>
        <source>Longest rally: %1.</source>
        <translation>أطول تبادل: %1.</translation>
    </message>
</context>
<context>
    <name>PingPongPractice</name>
    <message>
        <source>Returned.</source>
        <translation>رددت الكرة.</translation>
    </message>
    <message>
        <source>It passed above.</source>
        <translation>مرّت من فوق.</translation>
    </message>
    <message>
        <source>It passed below.</source>
        <translation>مرّت من تحت.</translation>
    </message>
    <message>
        <source>Good. The higher or lower the pulse, the further you have to go. Find the ball once more.</source>
        <translation>أحسنت. كلما ازدادت النبضة حدّة أو غلظة، طالت المسافة التي عليك قطعها. ابحث عن الكرة مرة أخرى.</translation>
    </message>
    <message>
        <source>Now return five slow balls. As each comes nearer, its pulse quickens and moves to your left.</source>
        <translation>والآن رُدّ خمس كرات بطيئة. كلما اقتربت الكرة، تسارعت نبضتها وانتقلت إلى يسارك.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 من %2</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>الكرات المردودة</translation>
    </message>
    <message>
        <source>Practice is over</source>
        <translation>انتهى التدريب</translation>
    </message>
    <message>
        <source>You returned %1 of %2. For a match at this speed, turn the Audio Guide on in the setup and choose the Relaxed pace.</source>
        <translation>رددت %1 من %2. لتلعب مباراة بهذه السرعة، فعّل «الدليل الصوتي» في التجهيز واختر الإيقاع «هادئ».</translation>
    </message>
    <message>
        <source>The high pulse means that the ball is above your paddle. Tap {Up} until the pulse drops to a bright middle note, and stay there.</source>
        <translation>النبضة الحادة تعني أن الكرة فوق مضربك. اضغط {Up} ضغطات قصيرة حتى تهبط النبضة إلى نغمة وسطى رنانة، ثم اثبت مكانك.</translation>
    </message>
    <message>
        <source>Good. The low pulse means that the ball is below. Tap {Down} until the bright note comes back.</source>
        <translation>أحسنت. النبضة الغليظة تعني أن الكرة تحت مضربك. اضغط {Down} ضغطات قصيرة حتى تعود النغمة الرنانة.</translation>
    </message>
</context>
<context>
    <name>PingPongScreen</name>
    <message>
        <source>It cannot be continued later, and will not be recorded.</source>
        <translation>لا يمكن متابعتها لاحقًا، ولن تُسجَّل.</translation>
    </message>
    <message>
        <source>Court</source>
        <translation>الملعب</translation>
    </message>
    <message>
        <source>Slide a finger up and down on your side of the screen.</source>
        <translation>مرّر إصبعك إلى الأعلى والأسفل في جهتك من الشاشة.</translation>
    </message>
</context>
<context>
    <name>PlayerRow</name>
    <message>
        <source>%1, the guest&apos;s name</source>
        <translation>%1، اسم الضيف</translation>
    </message>
</context>
<context>
    <name>PositionScreen</name>
    <message>
        <source>Set up a position</source>
        <translation>إعداد وضعية</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>تحريك المؤشر</translation>
    </message>
    <message>
        <source>Put or remove</source>
        <translation>وضع أو إزالة</translation>
    </message>
    <message>
        <source>Another piece</source>
        <translation>قطعة أخرى</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>حلّل</translation>
    </message>
    <message>
        <source>Piece to put</source>
        <translation>القطعة المراد وضعها</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>الدور</translation>
    </message>
    <message>
        <source>Empty the Board</source>
        <translation>أفرغ اللوحة</translation>
    </message>
    <message>
        <source>Type a FEN</source>
        <translation>اكتب FEN</translation>
    </message>
    <message>
        <source>Change this position&apos;s FEN, or paste another. It opens on a new board.</source>
        <translation>غيّر FEN هذه الوضعية أو الصق غيره. سيُفتح على لوحة جديدة.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
</context>
<context>
    <name>Premove</name>
    <message>
        <source>The premove is dropped.</source>
        <translation>أُلغيت النقلة المسبقة.</translation>
    </message>
    <message>
        <source>Premove: %1 to %2.</source>
        <translation>نقلة مسبقة: من %1 إلى %2.</translation>
    </message>
    <message>
        <source>%1 picked, for a premove.</source>
        <translation>اختير %1 لنقلة مسبقة.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>%1 is right.</source>
        <translation>صحيح: %1.</translation>
    </message>
    <message>
        <source>%1 is not the move.</source>
        <translation>%1 ليست النقلة المطلوبة.</translation>
    </message>
    <message>
        <source>Checking %1.</source>
        <translation>يجري فحص %1.</translation>
    </message>
    <message>
        <source>%1 is good. The computer&apos;s choice is %2.</source>
        <translation>%1 نقلة جيدة. اختيار الحاسوب هو %2.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>The move is %1.</source>
        <translation>النقلة هي %1.</translation>
    </message>
    <message>
        <source>The answer is %1. Go on.</source>
        <translation>الرد هو %1. تابع.</translation>
    </message>
    <message>
        <source>Try another move.</source>
        <translation>جرّب نقلة أخرى.</translation>
    </message>
    <message>
        <source>Mistake %1 of %2</source>
        <translation>الخطأ %1 من %2</translation>
    </message>
    <message>
        <source>Problem %1 of %2</source>
        <translation>المسألة %1 من %2</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>إعادة المحاولة</translation>
    </message>
    <message>
        <source>Lesson, step %1 of %2</source>
        <translation>الدرس، الخطوة %1 من %2</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>دور %1.</translation>
    </message>
    <message>
        <source>Find the only move that wins.</source>
        <translation>جد النقلة الوحيدة التي تفوز.</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s).</source>
        <translation>
            <numerusform>فز الآن.</numerusform>
            <numerusform>فز بنقلة واحدة.</numerusform>
            <numerusform>فز بنقلتين.</numerusform>
            <numerusform>فز في %Ln نقلات.</numerusform>
            <numerusform>فز في %Ln نقلة.</numerusform>
            <numerusform>فز في %Ln نقلة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Capture in %n move(s).</source>
        <translation>
            <numerusform>ائسر الآن.</numerusform>
            <numerusform>ائسر بنقلة واحدة.</numerusform>
            <numerusform>ائسر بنقلتين.</numerusform>
            <numerusform>ائسر في %Ln نقلات.</numerusform>
            <numerusform>ائسر في %Ln نقلة.</numerusform>
            <numerusform>ائسر في %Ln نقلة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win material.</source>
        <translation>اكسب قطعًا.</translation>
    </message>
    <message>
        <source>That was a fork: one piece attacked two.</source>
        <translation>كانت تلك شوكة: قطعة واحدة هاجمت قطعتين.</translation>
    </message>
    <message>
        <source>That was a sacrifice: you gave something up, to win more.</source>
        <translation>كانت تلك تضحية: تخليت عن شيء لتكسب أكثر.</translation>
    </message>
    <message>
        <source>That was a promotion.</source>
        <translation>كانت تلك ترقية.</translation>
    </message>
    <message>
        <source>The last move was %1.</source>
        <translation>آخر نقلة كانت %1.</translation>
    </message>
    <message>
        <source>Find a better move than %1.</source>
        <translation>جد نقلة أفضل من %1.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>جد أفضل نقلة.</translation>
    </message>
</context>
<context>
    <name>ProblemScreen</name>
    <message>
        <source>Move the cursor</source>
        <translation>تحريك المؤشر</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Choose from the tray</source>
        <translation>الاختيار من شريط الرموز</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>كتابة نقلة</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>تمرير</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>إظهار النقلة</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Read board</source>
        <translation>قراءة اللوحة</translation>
    </message>
    <message>
        <source>Show Move</source>
        <translation>أظهر النقلة</translation>
    </message>
</context>
<context>
    <name>ProblemSeries</name>
    <message>
        <source>Your progress could not be saved. %1</source>
        <translation>تعذّر حفظ تقدمك. %1</translation>
    </message>
    <message>
        <source>This one will come back.</source>
        <translation>ستعود هذه المسألة.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle, rated %1</source>
        <translation>لغز اليوم، تصنيفه %1</translation>
    </message>
    <message>
        <source>Puzzle rated %1</source>
        <translation>لغز تصنيفه %1</translation>
    </message>
    <message>
        <source>Your puzzle rating goes from %1 to %2.</source>
        <translation>تصنيفك في الألغاز ينتقل من %1 إلى %2.</translation>
    </message>
</context>
<context>
    <name>ProfileRepository</name>
    <message>
        <source>The profile “%1” has been deleted from %2.</source>
        <translation>حُذف الملف الشخصي «%1» من %2.</translation>
    </message>
    <message>
        <source>There is already a profile called “%1”.</source>
        <translation>يوجد بالفعل ملف شخصي باسم «%1».</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>اللاعب ١</translation>
    </message>
</context>
<context>
    <name>ProfilesScreen</name>
    <message>
        <source>Profiles</source>
        <translation>الملفات الشخصية</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>اختيار</translation>
    </message>
    <message>
        <source>Set active</source>
        <translation>تنشيط</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Delete the chosen profile</source>
        <translation>حذف الملف الشخصي المحدد</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>إعادة المحاولة</translation>
    </message>
    <message>
        <source>Opening your data…</source>
        <translation>جارٍ فتح بياناتك…</translation>
    </message>
    <message>
        <source>active</source>
        <translation>نشط</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>نشط</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>منذ %1</translation>
    </message>
    <message>
        <source>View Stats</source>
        <translation>الإحصاءات</translation>
    </message>
    <message>
        <source>Set Active</source>
        <translation>تنشيط</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>تغيير الاسم</translation>
    </message>
    <message>
        <source>New Profile</source>
        <translation>ملف شخصي جديد</translation>
    </message>
    <message>
        <source>Rename the profile</source>
        <translation>تغيير اسم الملف الشخصي</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>ملف شخصي جديد</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>إنشاء</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>أتريد حذف %1؟</translation>
    </message>
    <message>
        <source>Its match history and achievements go with it. This cannot be undone.</source>
        <translation>سيُحذف معه سجل مبارياته وإنجازاته. لا يمكن التراجع عن ذلك.</translation>
    </message>
</context>
<context>
    <name>PromotionDialog</name>
    <message>
        <source>Promote to</source>
        <translation>الترقية إلى</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>PromptDialog</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>Pyramid</name>
    <message>
        <source>Pyramid Tic-Tac-Toe</source>
        <translation>إكس أو الهرمية</translation>
    </message>
    <message>
        <source>Three in a line, on a slope.</source>
        <translation>ثلاثة في خط، على منحدر.</translation>
    </message>
    <message>
        <source>9 cells</source>
        <translation>٩ خانات</translation>
    </message>
    <message>
        <source>The board has five cells on the bottom row, three in the middle and one on top. X starts. Take turns marking an empty cell.</source>
        <translation>في اللوحة خمس خانات في الصف السفلي، وثلاث في الأوسط، وواحدة في القمة. يبدأ X. يتناوب اللاعبان على وضع علامة في خانة فارغة.</translation>
    </message>
    <message>
        <source>Three of your marks side by side win: along a row, up the middle column or up either slope. A full board without that is a draw.</source>
        <translation>تفوز بثلاث من علاماتك متجاورة: في صف، أو في العمود الأوسط، أو على أحد المنحدرين. وإن امتلأت اللوحة دون ذلك فالنتيجة تعادل.</translation>
    </message>
    <message>
        <source>Wins or blocks when it can. Otherwise it fills the board from the bottom left.</source>
        <translation>يفوز أو يصدّ متى استطاع، وإلا ملأ اللوحة بدءًا من أسفل اليسار.</translation>
    </message>
</context>
<context>
    <name>QuestionPanel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Rack</name>
    <message>
        <source>Letters</source>
        <translation>الحروف</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>RatingWords</name>
    <message>
        <source>%1 (unsure)</source>
        <extracomment>A rating that rests on too few recent matches.</extracomment>
        <translation>%1 (مبدئي)</translation>
    </message>
    <message>
        <source>The rating of %1 stays at %2.</source>
        <translation>يبقى تصنيف %1 عند %2.</translation>
    </message>
    <message>
        <source>The rating of %1 rises by %2, to %3.</source>
        <translation>يرتفع تصنيف %1 بمقدار %2، إلى %3.</translation>
    </message>
    <message>
        <source>The rating of %1 falls by %2, to %3.</source>
        <translation>ينخفض تصنيف %1 بمقدار %2، إلى %3.</translation>
    </message>
</context>
<context>
    <name>ReaderActions</name>
    <message>
        <source>Where are my pieces?</source>
        <translation>أين قطعي؟</translation>
    </message>
    <message>
        <source>Where are the other side&apos;s?</source>
        <translation>أين قطع الخصم؟</translation>
    </message>
    <message>
        <source>Read this row</source>
        <translation>قراءة هذا الصف</translation>
    </message>
    <message>
        <source>What attacks this square?</source>
        <translation>ما الذي يهاجم هذا المربع؟</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>قلب الرقعة</translation>
    </message>
    <message>
        <source>Next piece of a kind: %1</source>
        <translation>القطعة التالية من نوع: %1</translation>
    </message>
    <message>
        <source>Previous or next piece of mine</source>
        <translation>قطعتي السابقة أو التالية</translation>
    </message>
    <message>
        <source>Previous or next piece of the other side&apos;s</source>
        <translation>قطعة الخصم السابقة أو التالية</translation>
    </message>
    <message>
        <source>Go to the last move</source>
        <translation>الانتقال إلى آخر نقلة</translation>
    </message>
    <message>
        <source>Read the legal moves</source>
        <translation>قراءة النقلات القانونية</translation>
    </message>
    <message>
        <source>Where are the pieces of this kind?</source>
        <translation>أين القطع التي من هذا النوع؟</translation>
    </message>
    <message>
        <source>Read this column</source>
        <translation>قراءة هذا العمود</translation>
    </message>
    <message>
        <source>Read these diagonals</source>
        <translation>قراءة هذين القطرين</translation>
    </message>
    <message>
        <source>What is next to this?</source>
        <translation>ما الذي بجوار هذا الموضع؟</translation>
    </message>
    <message>
        <source>This chain&apos;s size and liberties</source>
        <translation>حجم هذه السلسلة ومتنفساتها</translation>
    </message>
    <message>
        <source>My stones in atari, or those marked dead</source>
        <translation>أحجاري التي في وضع أتاري، أو المحدَّدة كميتة</translation>
    </message>
    <message>
        <source>Which of my pieces are in danger?</source>
        <translation>أي قطعي في خطر؟</translation>
    </message>
    <message>
        <source>Read the captures</source>
        <translation>قراءة نقلات الأسر</translation>
    </message>
    <message>
        <source>Large board on or off</source>
        <translation>تشغيل اللوحة الكبيرة أو إيقافها</translation>
    </message>
    <message>
        <source>Go to a column by its number</source>
        <translation>الانتقال إلى عمود برقمه</translation>
    </message>
    <message>
        <source>Go to a cell by its name, such as %1</source>
        <translation>الانتقال إلى خانة باسمها، مثل %1</translation>
    </message>
    <message>
        <source>Large board.</source>
        <translation>لوحة كبيرة.</translation>
    </message>
    <message>
        <source>Normal view.</source>
        <translation>العرض العادي.</translation>
    </message>
</context>
<context>
    <name>ReadoutFocus</name>
    <message>
        <source>Down reads on, and Escape goes back.</source>
        <translation>السهم لأسفل يتابع القراءة، وEsc للرجوع.</translation>
    </message>
    <message>
        <source>Previous or next line</source>
        <translation>السطر السابق أو التالي</translation>
    </message>
    <message>
        <source>The start or the end</source>
        <translation>البداية أو النهاية</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>Its record is of another game.</source>
        <translation>سجلّها يخص لعبة أخرى.</translation>
    </message>
    <message>
        <source>Its record is of a match that is over.</source>
        <translation>سجلّها يخص مباراة منتهية.</translation>
    </message>
    <message>
        <source>Its players cannot be read.</source>
        <translation>تتعذّر قراءة بيانات لاعبيها.</translation>
    </message>
    <message>
        <source>Its identity or its times are not valid.</source>
        <translation>معرّفها أو أوقاتها غير صالحة.</translation>
    </message>
    <message>
        <source>Its step &quot;%1&quot; is not legal.</source>
        <translation>خطوتها «%1» غير قانونية.</translation>
    </message>
    <message>
        <source>Its field &quot;%1&quot; is missing or not valid.</source>
        <translation>الحقل «%1» في سجلّها مفقود أو غير صالح.</translation>
    </message>
    <message>
        <source>Its record is not a JSON object.</source>
        <translation>سجلّها ليس كائن JSON.</translation>
    </message>
</context>
<context>
    <name>RecordTables</name>
    <message>
        <source>Played</source>
        <translation>لُعبت</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>نسبة الفوز</translation>
    </message>
    <message>
        <source>%1: played %2, won %3, lost %4, drawn %5, win rate %6.</source>
        <translation>%1: لُعبت %2، فوز %3، خسارة %4، تعادل %5، نسبة الفوز %6.</translation>
    </message>
    <message>
        <source>Rated match</source>
        <translation>المباراة المصنّفة</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>التصنيف</translation>
    </message>
    <message>
        <source>No rated matches yet.</source>
        <translation>لا مباريات مصنّفة بعد.</translation>
    </message>
    <message>
        <source>After rated match %1: %2, on %3.</source>
        <translation>بعد المباراة المصنّفة %1: %2، في %3.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>No matches against the computer yet.</source>
        <translation>لا مباريات ضد الحاسوب بعد.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>الجانب</translation>
    </message>
    <message>
        <source>No matches yet.</source>
        <translation>لا مباريات بعد.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>الخصم</translation>
    </message>
    <message>
        <source>No matches against people yet.</source>
        <translation>لا مباريات ضد أشخاص بعد.</translation>
    </message>
    <message>
        <source>Rating %1.</source>
        <translation>التصنيف %1.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>المركز</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>No scores yet.</source>
        <translation>لا نتائج بعد.</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message>
        <source>The field &quot;v&quot; must be %1.</source>
        <translation>يجب أن تكون قيمة الحقل «v» هي %1.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is missing or not valid.</source>
        <translation>الحقل «%1» مفقود أو غير صالح.</translation>
    </message>
    <message>
        <source>The message is not a JSON object.</source>
        <translation>الرسالة ليست كائن JSON.</translation>
    </message>
    <message>
        <source>The two programs speak different versions of the protocol.</source>
        <translation>يستخدم البرنامجان إصدارين مختلفين من البروتوكول.</translation>
    </message>
    <message>
        <source>The request is not understood.</source>
        <translation>الطلب غير مفهوم.</translation>
    </message>
    <message>
        <source>That name cannot be used.</source>
        <translation>لا يمكن استخدام هذا الاسم.</translation>
    </message>
    <message>
        <source>The referee cannot set that game up.</source>
        <translation>لا يستطيع الحكم تجهيز هذه المباراة.</translation>
    </message>
    <message>
        <source>There is no game with that ID.</source>
        <translation>لا توجد مباراة بهذا المعرّف.</translation>
    </message>
    <message>
        <source>No seat has that token.</source>
        <translation>لا يوجد مقعد بهذا الرمز.</translation>
    </message>
    <message>
        <source>That game has two players already.</source>
        <translation>في هذه المباراة لاعبان بالفعل.</translation>
    </message>
    <message>
        <source>That game&apos;s creator has lost the connection. Try again shortly.</source>
        <translation>انقطع اتصال منشئ هذه المباراة. أعد المحاولة بعد قليل.</translation>
    </message>
    <message>
        <source>Leave your game first.</source>
        <translation>غادر مباراتك أولًا.</translation>
    </message>
    <message>
        <source>You have no seat in a game.</source>
        <translation>ليس لك مقعد في أي مباراة.</translation>
    </message>
    <message>
        <source>The match has not begun.</source>
        <translation>لم تبدأ المباراة بعد.</translation>
    </message>
    <message>
        <source>The match has begun. The only way out is to concede.</source>
        <translation>بدأت المباراة، ولا سبيل للخروج إلا بالاستسلام.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>انتهت المباراة.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>ليس هذا دورك.</translation>
    </message>
    <message>
        <source>That move was meant for another position.</source>
        <translation>هذه النقلة كانت لوضعية أخرى.</translation>
    </message>
    <message>
        <source>That move is not legal.</source>
        <translation>هذه النقلة غير قانونية.</translation>
    </message>
    <message>
        <source>There can be no draw now.</source>
        <translation>لا يمكن التعادل الآن.</translation>
    </message>
    <message>
        <source>There can be no rematch.</source>
        <translation>لا يمكن لعب مباراة أخرى.</translation>
    </message>
    <message>
        <source>Only the host can create games here.</source>
        <translation>المضيف وحده يستطيع إنشاء المباريات هنا.</translation>
    </message>
    <message>
        <source>Too many games are open. Try again later.</source>
        <translation>المباريات المفتوحة كثيرة جدًا. أعد المحاولة لاحقًا.</translation>
    </message>
    <message>
        <source>That game has no room for another spectator.</source>
        <translation>لا مكان في هذه المباراة لمشاهد آخر.</translation>
    </message>
    <message>
        <source>Too many wrong game IDs were tried. Wait a minute.</source>
        <translation>جُرّبت معرّفات خاطئة كثيرة. انتظر دقيقة.</translation>
    </message>
    <message>
        <source>The referee has too many connections.</source>
        <translation>لدى الحكم اتصالات أكثر مما يحتمل.</translation>
    </message>
    <message>
        <source>Messages were sent too fast.</source>
        <translation>أُرسلت الرسائل بسرعة مفرطة.</translation>
    </message>
    <message>
        <source>The referee could not save the last change, and has taken it back.</source>
        <translation>تعذّر على الحكم حفظ آخر تغيير، فتراجع عنه.</translation>
    </message>
    <message>
        <source>The referee was stopped for a while.</source>
        <translation>توقف الحكم بعض الوقت.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>One has been offered already.</source>
        <translation>سبق تقديم عرض بالتعادل.</translation>
    </message>
    <message>
        <source>None is on offer.</source>
        <translation>لا يوجد عرض بالتعادل.</translation>
    </message>
    <message>
        <source>The match is not over.</source>
        <translation>لم تنتهِ المباراة بعد.</translation>
    </message>
    <message>
        <source>The other player has left.</source>
        <translation>غادر اللاعب الآخر.</translation>
    </message>
    <message>
        <source>The marks have been changed too often. Agree to them, or play on.</source>
        <translation>تغيّر التحديد مرات كثيرة. وافق عليه، أو تابع اللعب.</translation>
    </message>
    <message>
        <source>A rated game has no handicap, and the usual komi.</source>
        <translation>لا أفضلية في المباراة المصنّفة، والكومي فيها هو المعتاد.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; must be from %2 to %3.</source>
        <translation>يجب أن يكون الحقل «%1» من %2 إلى %3.</translation>
    </message>
    <message>
        <source>This match has no takebacks.</source>
        <translation>لا تراجع في هذه المباراة.</translation>
    </message>
    <message>
        <source>An offer waits for its answer.</source>
        <translation>هناك عرض ينتظر الرد.</translation>
    </message>
    <message>
        <source>You have asked too often in this match.</source>
        <translation>أكثرت من الطلب في هذه المباراة.</translation>
    </message>
    <message>
        <source>None has been asked for.</source>
        <translation>لم يطلب أحد ذلك.</translation>
    </message>
    <message>
        <source>The warning has been given.</source>
        <translation>سبق توجيه الإنذار.</translation>
    </message>
    <message>
        <source>They are not connected, and would not hear it.</source>
        <translation>هو غير متصل، ولن يصله الإنذار.</translation>
    </message>
    <message>
        <source>They must be warned first.</source>
        <translation>يجب إنذاره أولًا.</translation>
    </message>
    <message>
        <source>This game is part of a tournament.</source>
        <translation>هذه المباراة جزء من بطولة.</translation>
    </message>
    <message>
        <source>That is for a game without a clock, in which both have moved.</source>
        <translation>هذا لمباراة بلا ساعة لعب فيها الطرفان.</translation>
    </message>
    <message>
        <source>It is your own turn.</source>
        <translation>الدور دورك أنت.</translation>
    </message>
    <message>
        <source>The wait is not over.</source>
        <translation>لم تنتهِ المهلة.</translation>
    </message>
    <message>
        <source>The signature does not fit the key.</source>
        <translation>التوقيع لا يطابق المفتاح.</translation>
    </message>
    <message>
        <source>This connection has an identity already.</source>
        <translation>لهذا الاتصال هوية بالفعل.</translation>
    </message>
    <message>
        <source>That needs an identity.</source>
        <translation>يتطلب ذلك هوية.</translation>
    </message>
    <message>
        <source>Only a server does that, and this is a hosted game.</source>
        <translation>لا يفعل ذلك إلا الخادم، وهذه مباراة مستضافة.</translation>
    </message>
    <message>
        <source>That player is not here.</source>
        <translation>هذا اللاعب ليس هنا.</translation>
    </message>
    <message>
        <source>There is no tournament with that ID.</source>
        <translation>لا توجد بطولة بهذا المعرّف.</translation>
    </message>
    <message>
        <source>A player can be in one tournament at a time, and must enter before it begins.</source>
        <translation>يشارك اللاعب في بطولة واحدة في كل مرة، وعليه التسجيل قبل أن تبدأ.</translation>
    </message>
    <message>
        <source>You are not in that tournament.</source>
        <translation>لست مشاركًا في تلك البطولة.</translation>
    </message>
    <message>
        <source>You have no game to play in that tournament now.</source>
        <translation>ليست لك مباراة في تلك البطولة الآن.</translation>
    </message>
    <message>
        <source>This game cannot be called off any more.</source>
        <translation>لم يعد إبطال هذه المباراة ممكنًا.</translation>
    </message>
    <message>
        <source>No move can be taken back now.</source>
        <translation>لا يمكن التراجع عن أي نقلة الآن.</translation>
    </message>
    <message>
        <source>The other player cannot be warned or claimed against now.</source>
        <translation>لا يمكن الآن إنذار اللاعب الآخر ولا المطالبة بالفوز.</translation>
    </message>
    <message>
        <source>That player has too many challenges to answer.</source>
        <translation>لدى هذا اللاعب تحديات كثيرة تنتظر الرد.</translation>
    </message>
    <message>
        <source>Too many tournaments are open. Try again later.</source>
        <translation>البطولات المفتوحة كثيرة جدًا. حاول لاحقًا.</translation>
    </message>
    <message>
        <source>That was done too often. Wait a little.</source>
        <translation>تكرر ذلك كثيرًا. انتظر قليلًا.</translation>
    </message>
    <message>
        <source>You have no move to take back.</source>
        <translation>ليست لديك نقلة تتراجع عنها.</translation>
    </message>
    <message>
        <source>No move is taken back once the counting has begun.</source>
        <translation>لا تراجع عن نقلة بعد بدء العدّ.</translation>
    </message>
    <message>
        <source>A tournament needs a clock, of 60+60 at most.</source>
        <translation>تحتاج البطولة إلى ساعة لا تتجاوز 60+60.</translation>
    </message>
</context>
<context>
    <name>RefereeFile</name>
    <message>
        <source>%1 is in use by another referee.</source>
        <translation>يستخدم حكم آخر الملف %1.</translation>
    </message>
    <message>
        <source>The folder of %1 cannot be written to.</source>
        <translation>تتعذّر الكتابة في مجلد الملف %1.</translation>
    </message>
    <message>
        <source>%1 is not a referee&apos;s database.</source>
        <translation>الملف %1 ليس قاعدة بيانات حكم.</translation>
    </message>
    <message>
        <source>%1 is from a newer GameVerse Arena: its format is version %2.</source>
        <translation>الملف %1 من إصدار أحدث من GameVerse Arena: رقم إصدار صيغته %2.</translation>
    </message>
    <message>
        <source>The game %1 cannot be continued. %2</source>
        <translation>تتعذّر متابعة المباراة %1. %2</translation>
    </message>
    <message>
        <source>A rating of the player %1 cannot be read.</source>
        <translation>تتعذّر قراءة أحد تصنيفات اللاعب %1.</translation>
    </message>
    <message>
        <source>The tournament %1 cannot be continued.</source>
        <translation>تتعذّر متابعة البطولة %1.</translation>
    </message>
</context>
<context>
    <name>ReplaceDialog</name>
    <message>
        <source>You have a kept match</source>
        <translation>لديك مباراة محفوظة</translation>
    </message>
    <message>
        <source>Replacing it discards it.</source>
        <translation>استبدالها يعني إلغاءها.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>It is rated, so finish it or resign it first.</source>
        <translation>إنها مصنّفة، فأكملها أو استسلم فيها أولًا.</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Replay</source>
        <translation>إعادة العرض</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>تنقّل</translation>
    </message>
    <message>
        <source>The start or the end</source>
        <translation>البداية أو النهاية</translation>
    </message>
    <message>
        <source>Step, also from the board</source>
        <translation>التنقل بين النقلات، من اللوحة أيضًا</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Read board</source>
        <translation>قراءة اللوحة</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>حفظ في ملف</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>السابق</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>متابعة اللعب</translation>
    </message>
    <message>
        <source>Sets up a match from this position.</source>
        <translation>يجهّز مباراة تبدأ من هذه الوضعية.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>تدوير</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Other lines</source>
        <translation>مسارات أخرى</translation>
    </message>
    <message>
        <source>Leave the variation</source>
        <translation>مغادرة التفريع</translation>
    </message>
    <message>
        <source>Other Line</source>
        <translation>مسار آخر</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>نسخ</translation>
    </message>
    <message>
        <source>Estimate the score</source>
        <translation>تقدير النتيجة</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>كتابة أمر</translation>
    </message>
    <message>
        <source>Normal View</source>
        <translation>العرض العادي</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>الأخطاء</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>Next Mistake</source>
        <translation>الخطأ التالي</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>إعادة المحاولة</translation>
    </message>
    <message>
        <source>Goes back before this move, for you to find a better one.</source>
        <translation>يعود إلى ما قبل هذه النقلة لتبحث عن أفضل منها.</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>حلّل</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>كتابة نقلة</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>تحرير</translation>
    </message>
</context>
<context>
    <name>ResignDialog</name>
    <message>
        <source>Resign this match?</source>
        <translation>أتريد الاستسلام في هذه المباراة؟</translation>
    </message>
    <message>
        <source>Whoever resigns loses it.</source>
        <translation>من يستسلم يخسرها.</translation>
    </message>
    <message>
        <source>That is a loss for %1.</source>
        <translation>تُحتسب خسارة على %1.</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>مواصلة اللعب</translation>
    </message>
    <message>
        <source>%1 Resigns</source>
        <translation>استسلام %1</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>استسلام</translation>
    </message>
</context>
<context>
    <name>RestartDialog</name>
    <message>
        <source>Restart this round?</source>
        <translation>أتريد إعادة بدء هذه الجولة؟</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>أتريد البدء من جديد؟</translation>
    </message>
    <message>
        <source>Its moves will be discarded.</source>
        <translation>ستُلغى نقلاتها.</translation>
    </message>
    <message>
        <source>This match will be discarded, and not recorded.</source>
        <translation>ستُلغى هذه المباراة ولن تُسجَّل.</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>مواصلة اللعب</translation>
    </message>
    <message>
        <source>Discard and Restart</source>
        <translation>إلغاء وبدء من جديد</translation>
    </message>
</context>
<context>
    <name>ResultDialog</name>
    <message>
        <source>Next Round</source>
        <translation>الجولة التالية</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>مباراة أخرى</translation>
    </message>
    <message>
        <source>View Final Board</source>
        <translation>عرض اللوحة النهائية</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>إعادة العرض</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>مباراة جديدة</translation>
    </message>
    <message>
        <source>New Setup</source>
        <translation>تجهيز جديد</translation>
    </message>
    <message>
        <source>Return to Library</source>
        <translation>العودة إلى المكتبة</translation>
    </message>
    <message>
        <source>A game from a file is not recorded in the history.</source>
        <translation>لا تُدوَّن في السجل المباراة المأخوذة من ملف.</translation>
    </message>
    <message>
        <source>Back to Tournament</source>
        <translation>العودة إلى البطولة</translation>
    </message>
</context>
<context>
    <name>ReturningScreen</name>
    <message>
        <source>Returning to your network game</source>
        <translation>العودة إلى مباراتك عبر الشبكة</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>إنهاء الانتظار</translation>
    </message>
    <message>
        <source>Waiting for the referee…</source>
        <translation>في انتظار الحكم…</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>إعادة المحاولة</translation>
    </message>
    <message>
        <source>Stop Waiting</source>
        <translation>إنهاء الانتظار</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Leads to a win</source>
        <translation>تؤدي إلى الفوز</translation>
    </message>
    <message>
        <source>The computer&apos;s guess is the same move.</source>
        <translation>تخمين الحاسوب هو النقلة نفسها.</translation>
    </message>
    <message>
        <source>The computer&apos;s guess is %1.</source>
        <translation>تخمين الحاسوب هو %1.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>غير معروف</translation>
    </message>
    <message>
        <source>Leads to a draw</source>
        <translation>تؤدي إلى التعادل</translation>
    </message>
    <message>
        <source>Leads to a loss</source>
        <translation>تؤدي إلى الخسارة</translation>
    </message>
    <message>
        <source>Already lost</source>
        <translation>الوضعية خاسرة أصلًا</translation>
    </message>
    <message>
        <source>Keeps the win</source>
        <translation>تحافظ على الفوز</translation>
    </message>
    <message>
        <source>Keeps the draw</source>
        <translation>تحافظ على التعادل</translation>
    </message>
    <message>
        <source>Playing %1 keeps the draw.</source>
        <translation>النقلة %1 تحافظ على التعادل.</translation>
    </message>
    <message>
        <source>Playing %1 wins in %2.</source>
        <translation>النقلة %1 تؤدي إلى الفوز. النقلات اللازمة: %2.</translation>
    </message>
    <message>
        <source>Playing %1 wins.</source>
        <translation>النقلة %1 تؤدي إلى الفوز.</translation>
    </message>
    <message>
        <source>Throws away the win</source>
        <translation>تضيّع الفوز</translation>
    </message>
    <message>
        <source>Throws away the draw</source>
        <translation>تضيّع التعادل</translation>
    </message>
    <message>
        <source>Chances for %1: %2 in 100.</source>
        <translation>فرص %1: %2 من مئة.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1، %2</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>الأفضل</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>جيدة</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>غير دقيقة</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>خطأ فادح</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>The other side now wins in %1.</source>
        <translation>الخصم يفوز الآن. النقلات اللازمة: %1.</translation>
    </message>
    <message>
        <source>It misses a win in %1.</source>
        <translation>تُضيّع فوزًا. نقلاته اللازمة: %1.</translation>
    </message>
    <message>
        <source>It lowers the chances by %1 in 100.</source>
        <translation>تخفض الفرص بمقدار %1 من مئة.</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>الرد هو %1.</translation>
    </message>
    <message>
        <source>Better is %1.</source>
        <translation>الأفضل %1.</translation>
    </message>
    <message>
        <source>Better is %1, and then %2.</source>
        <translation>الأفضل %1، ثم %2.</translation>
    </message>
</context>
<context>
    <name>RowList</name>
    <message>
        <source>Choose</source>
        <translation>اختيار</translation>
    </message>
    <message>
        <source>A screenful back or on</source>
        <translation>شاشة إلى الخلف أو الأمام</translation>
    </message>
    <message>
        <source>The first or last row</source>
        <translation>الصف الأول أو الأخير</translation>
    </message>
</context>
<context>
    <name>RulesCard</name>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>The computer: %1</source>
        <translation>الحاسوب: %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>That file exists. Choose Replace, or type another name.</source>
        <translation>هذا الملف موجود. اختر «استبدال» أو اكتب اسمًا آخر.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>الملف</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>In the folder %1</source>
        <translation>في المجلد %1</translation>
    </message>
    <message>
        <source>Folders and files</source>
        <translation>المجلدات والملفات</translation>
    </message>
    <message>
        <source>Up one folder</source>
        <translation>المجلد الأعلى</translation>
    </message>
</context>
<context>
    <name>SaveGameDialog</name>
    <message>
        <source>Save the game</source>
        <translation>حفظ المباراة</translation>
    </message>
    <message>
        <source>That file exists. Add keeps its games and puts this one after them. Replace loses them all.</source>
        <translation>هذا الملف موجود. «إضافة» تُبقي مبارياته وتضع هذه بعدها، و«استبدال» يمحوها كلها.</translation>
    </message>
    <message>
        <source>The game, with any comments and variations, goes into a file that other programs can open.</source>
        <translation>تُحفظ المباراة، بما فيها من تعليقات وتفريعات، في ملف تستطيع برامج أخرى فتحه.</translation>
    </message>
</context>
<context>
    <name>ScoreBar</name>
    <message>
        <source>%2 · %1</source>
        <translation>%2 · %1</translation>
    </message>
</context>
<context>
    <name>SeatChoice</name>
    <message>
        <source>Guest</source>
        <translation>ضيف</translation>
    </message>
</context>
<context>
    <name>SeatFolder</name>
    <message>
        <source>Your seat cannot be kept in %1, so do not close the program: %2.</source>
        <translation>يتعذّر حفظ مقعدك في %1، فلا تغلق البرنامج: %2.</translation>
    </message>
    <message>
        <source>A seat at a network game cannot be read. It is set aside as %1.</source>
        <translation>تتعذّر قراءة مقعد في مباراة عبر الشبكة. وُضع جانبًا باسم %1.</translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>%1 · Winner</source>
        <translation>%1 · الفائز</translation>
    </message>
    <message>
        <source>%1 · Disconnected</source>
        <translation>%1 · غير متصل</translation>
    </message>
    <message>
        <source>%1 · To move</source>
        <translation>%1 · عليه الدور</translation>
    </message>
    <message>
        <source>%1 · Thinking…</source>
        <translation>%1 · يفكّر…</translation>
    </message>
    <message>
        <source>%1 · Your turn</source>
        <translation>%1 · دورك</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Plays %1</source>
        <translation>الجانب: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>لا نقاط</numerusform>
            <numerusform>نقطة واحدة</numerusform>
            <numerusform>نقطتان</numerusform>
            <numerusform>%Ln نقاط</numerusform>
            <numerusform>%Ln نقطة</numerusform>
            <numerusform>%Ln نقطة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) won</source>
        <translation>
            <numerusform>لا فوز بأي جولة</numerusform>
            <numerusform>فوز بجولة واحدة</numerusform>
            <numerusform>فوز بجولتين</numerusform>
            <numerusform>فوز في %Ln جولات</numerusform>
            <numerusform>فوز في %Ln جولة</numerusform>
            <numerusform>فوز في %Ln جولة</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · Up %2</source>
        <extracomment>What a side has taken, and how many pawns or men it is ahead by.</extracomment>
        <translation>%1 · متقدم %2</translation>
    </message>
</context>
<context>
    <name>SeekScreen</name>
    <message>
        <source>Quick pairing</source>
        <translation>مزاوجة سريعة</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>تنقّل</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تغيير</translation>
    </message>
    <message>
        <source>Game %L1</source>
        <translation>اللعبة %L1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Find an Opponent</source>
        <translation>البحث عن خصم</translation>
    </message>
    <message>
        <source>You get the player with the nearest rating who seeks one of these games with the same clock. The game is rated.</source>
        <translation>تُقابل أقرب اللاعبين إليك تصنيفًا ممن يبحثون عن إحدى هذه الألعاب بالوقت نفسه. المباراة مصنّفة.</translation>
    </message>
</context>
<context>
    <name>ServerTournamentScreen</name>
    <message>
        <source>Tournament</source>
        <translation>البطولة</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>تنقّل</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>انسحاب</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>عرض</translation>
    </message>
    <message>
        <source>Withdraw from this tournament?</source>
        <translation>هل تريد الانسحاب من هذه البطولة؟</translation>
    </message>
    <message>
        <source>Your results stand, and you forfeit your other games. You cannot come back.</source>
        <translation>تبقى نتائجك، وتخسر بقية مبارياتك. لا يمكنك العودة.</translation>
    </message>
</context>
<context>
    <name>SessionPage</name>
    <message>
        <source>Leave this match?</source>
        <translation>أتريد مغادرة المباراة؟</translation>
    </message>
</context>
<context>
    <name>SetAsideScreen</name>
    <message>
        <source>Set-aside matches</source>
        <translation>المباريات المنحّاة</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>اختيار</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Plays on from the last move that can be read.</source>
        <translation>يتابع اللعب من آخر نقلة يمكن قراءتها.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>A damaged match is recovered as far as it can be read, unrated, and also stays here as it is.</source>
        <translation>تُستعاد المباراة التالفة إلى حيث يمكن قراءتها، غير مصنّفة، وتبقى هنا أيضًا كما هي.</translation>
    </message>
    <message>
        <source>Export as JSON</source>
        <translation>تصدير بصيغة JSON</translation>
    </message>
    <message>
        <source>The file has all that is stored of this match.</source>
        <translation>يحوي الملف كل ما حُفظ من هذه المباراة.</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>هل تحذف هذه المباراة؟</translation>
    </message>
    <message>
        <source>It cannot be recovered after that.</source>
        <translation>لا يمكن استعادتها بعد ذلك.</translation>
    </message>
</context>
<context>
    <name>SettingsScreen</name>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>تنقّل</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تغيير</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>تبديل</translation>
    </message>
    <message>
        <source>Reset to Defaults</source>
        <translation>استعادة الافتراضي</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>الصوت</translation>
    </message>
    <message>
        <source>Dictionary Address</source>
        <translation>عنوان القاموس</translation>
    </message>
    <message>
        <source>Keys and Buttons</source>
        <translation>المفاتيح والأزرار</translation>
    </message>
    <message>
        <source>Sight and language</source>
        <translation>الرؤية واللغة</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>النطق</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>صوت الناطق</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>عبر الشبكة</translation>
    </message>
    <message>
        <source>Hides what other players say.</source>
        <translation>يخفي ما يقوله اللاعبون الآخرون.</translation>
    </message>
    <message>
        <source>Subwords sends a word that its dictionary lacks to the address below.</source>
        <translation>ترسل لعبة «كلمات من كلمة» الكلمة غير الموجودة في قاموسها إلى العنوان أدناه.</translation>
    </message>
</context>
<context>
    <name>SetupModel</name>
    <message>
        <source>%1 (starts)</source>
        <translation>%1 (يبدأ)</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>الحاسوب: %1</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>مصنّفة</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>غير مصنّفة</translation>
    </message>
</context>
<context>
    <name>SetupScreen</name>
    <message>
        <source>Setup</source>
        <translation>التجهيز</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>تنقّل</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تغيير</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>بدء</translation>
    </message>
    <message>
        <source>Start, or edit a name</source>
        <translation>بدء، أو تعديل اسم</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>فتح ملف مباراة</translation>
    </message>
    <message>
        <source>Open Game File</source>
        <translation>فتح ملف مباراة</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>الخصم</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>جانبك</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>المباراة</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>A one-minute lesson in playing by ear.</source>
        <translation>درس من دقيقة واحدة في اللعب بالسمع.</translation>
    </message>
    <message>
        <source>Start Game</source>
        <translation>بدء اللعب</translation>
    </message>
    <message>
        <source>Start Match</source>
        <translation>بدء المباراة</translation>
    </message>
    <message>
        <source>With endless lives, and no score or progress kept.</source>
        <translation>بأرواح لا تنفد، ودون حفظ النقاط أو التقدّم.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Player&apos;s level</source>
        <translation>مستوى اللاعب</translation>
    </message>
    <message>
        <source>Player&apos;s side</source>
        <translation>جانب اللاعب</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>التصنيف</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>أفضل عشر نتائج</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>تعلّم</translation>
    </message>
    <message>
        <source>The rules on the board, one at a time.</source>
        <translation>القواعد على اللوحة، واحدة بعد أخرى.</translation>
    </message>
</context>
<context>
    <name>Sight</name>
    <message>
        <source>%1: tap again</source>
        <extracomment>A cell&apos;s name, such as d4. A second tap plays there.</extracomment>
        <translation>%1: المس مرة أخرى</translation>
    </message>
</context>
<context>
    <name>SignNames</name>
    <message>
        <source>space</source>
        <translation>مسافة</translation>
    </message>
    <message>
        <source>dot</source>
        <translation>نقطة</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>فاصلة</translation>
    </message>
    <message>
        <source>dash</source>
        <translation>شرطة</translation>
    </message>
    <message>
        <source>underscore</source>
        <translation>شرطة سفلية</translation>
    </message>
    <message>
        <source>slash</source>
        <translation>شرطة مائلة</translation>
    </message>
    <message>
        <source>backslash</source>
        <translation>شرطة مائلة عكسية</translation>
    </message>
    <message>
        <source>colon</source>
        <translation>نقطتان</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>فاصلة منقوطة</translation>
    </message>
    <message>
        <source>apostrophe</source>
        <translation>فاصلة عليا</translation>
    </message>
    <message>
        <source>quote</source>
        <translation>علامة اقتباس</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>يساوي</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>علامة استفهام</translation>
    </message>
    <message>
        <source>exclamation mark</source>
        <translation>علامة تعجب</translation>
    </message>
    <message>
        <source>left parenthesis</source>
        <translation>قوس أيسر</translation>
    </message>
    <message>
        <source>right parenthesis</source>
        <translation>قوس أيمن</translation>
    </message>
    <message>
        <source>left bracket</source>
        <translation>قوس معقوف أيسر</translation>
    </message>
    <message>
        <source>right bracket</source>
        <translation>قوس معقوف أيمن</translation>
    </message>
</context>
<context>
    <name>Slider</name>
    <message>
        <source>%L1%</source>
        <translation>%L1٪</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تغيير</translation>
    </message>
    <message>
        <source>Change by 1%</source>
        <translation>التغيير بمقدار ١٪</translation>
    </message>
    <message>
        <source>The lowest or highest value</source>
        <translation>أدنى قيمة أو أعلاها</translation>
    </message>
</context>
<context>
    <name>Solo</name>
    <message>
        <source>Normal</source>
        <translation>عادي</translation>
    </message>
    <message>
        <source>Full speed.</source>
        <translation>السرعة الكاملة.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>هادئ</translation>
    </message>
    <message>
        <source>Everything moves at 60% of its speed.</source>
        <translation>يتحرك كل شيء بنسبة ٦٠٪ من سرعته.</translation>
    </message>
</context>
<context>
    <name>SoloChoices</name>
    <message>
        <source>Difficulty</source>
        <translation>الصعوبة</translation>
    </message>
    <message>
        <source>Start at</source>
        <translation>البدء من</translation>
    </message>
    <message>
        <source>Practise from</source>
        <translation>التدريب من</translation>
    </message>
    <message>
        <source>By ear</source>
        <translation>بالسمع</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>درس</translation>
    </message>
    <message>
        <source>A short lesson in playing by ear.</source>
        <translation>درس قصير في اللعب بالسمع.</translation>
    </message>
</context>
<context>
    <name>SoloFacts</name>
    <message>
        <source>%1 %2</source>
        <extracomment>What the game calls a level, and its number.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: not played yet.</source>
        <translation>%1: لم تُلعب بعد.</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>الأفضل %1</translation>
    </message>
    <message>
        <source>%1: played %2, best score %3, last played %4.</source>
        <translation>%1: مرات اللعب %2، أفضل نتيجة %3، آخر لعب في %4.</translation>
    </message>
    <message>
        <source>%1: played %2, best score %3, furthest %4, last played %5.</source>
        <translation>%1: مرات اللعب %2، أفضل نتيجة %3، أبعد تقدّم %4، آخر لعب في %5.</translation>
    </message>
    <message>
        <source>Games alone</source>
        <translation>اللعب المنفرد</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>أفضل نتيجة</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>مرات اللعب</translation>
    </message>
    <message>
        <source>Furthest</source>
        <translation>أبعد تقدّم</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>النهاية</translation>
    </message>
    <message>
        <source>Play time</source>
        <translation>مدة اللعب</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>آخر لعب</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>لا يوجد</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>لا أسئلة</numerusform>
            <numerusform>سؤال واحد</numerusform>
            <numerusform>سؤالان</numerusform>
            <numerusform>%Ln أسئلة</numerusform>
            <numerusform>%Ln سؤالًا</numerusform>
            <numerusform>%Ln سؤال</numerusform>
        </translation>
    </message>
    <message>
        <source>own pack</source>
        <translation>حزمة خاصة</translation>
    </message>
    <message numerus="yes">
        <source>Number %1: %Ln point(s), %2, %3.</source>
        <translation>
            <numerusform>المرتبة %1: لا نقاط، %2، %3.</numerusform>
            <numerusform>المرتبة %1: نقطة واحدة، %2، %3.</numerusform>
            <numerusform>المرتبة %1: نقطتان، %2، %3.</numerusform>
            <numerusform>المرتبة %1: %Ln نقاط، %2، %3.</numerusform>
            <numerusform>المرتبة %1: %Ln نقطة، %2، %3.</numerusform>
            <numerusform>المرتبة %1: %Ln نقطة، %2، %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best score in steps</source>
        <translation>أفضل نتيجة بالخطوات</translation>
    </message>
</context>
<context>
    <name>SoloGame</name>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>What the game calls its lives, and how many are left.</extracomment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Lost.</source>
        <translation>خسرت محاولة.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>You have won</source>
        <translation>لقد فزت</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>انتهت اللعبة</translation>
    </message>
    <message>
        <source>Score: %1.</source>
        <translation>النقاط: %1.</translation>
    </message>
</context>
<context>
    <name>SoloLesson</name>
    <message>
        <source>Part</source>
        <translation>الجزء</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 من %2</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>حاول مجددًا.</translation>
    </message>
    <message>
        <source>The lesson is over</source>
        <translation>انتهى الدرس</translation>
    </message>
</context>
<context>
    <name>SoloScreen</name>
    <message>
        <source>It cannot be continued later. Your score so far will count.</source>
        <translation>لا يمكن متابعتها لاحقًا. ستُحتسب نقاطك حتى الآن.</translation>
    </message>
    <message>
        <source>Restart Game</source>
        <translation>البدء من جديد</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>إنهاء اللعبة</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>اللعب مجددًا</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>ساحة اللعب</translation>
    </message>
</context>
<context>
    <name>SpeechStyle</name>
    <message>
        <source>%1 to %2</source>
        <extracomment>A piece moves from one cell to another.</extracomment>
        <translation>%1 إلى %2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <extracomment>A letter or number is written in a cell.</extracomment>
        <translation>%1 في %2</translation>
    </message>
    <message>
        <source>chance on %1</source>
        <translation>وقع الحظ على %1</translation>
    </message>
</context>
<context>
    <name>StatisticsCard</name>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>StatisticsFacts</name>
    <message>
        <source>%1: not played yet.</source>
        <translation>%1: لم تُلعب بعد.</translation>
    </message>
    <message>
        <source>%1-%2-%3</source>
        <translation>%1 / %2 / %3</translation>
    </message>
    <message>
        <source>%1: played %2, won %3, lost %4, drawn %5, win rate %6, last played %7.</source>
        <translation>%1: المباريات %2، الفوز %3، الخسارة %4، التعادل %5، نسبة الفوز %6، آخر لعب في %7.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>المباريات</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>الانتصارات</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>الخسائر</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>التعادلات</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>نسبة الفوز</translation>
    </message>
    <message>
        <source>Play time</source>
        <translation>مدة اللعب</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>السلسلة الحالية</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>أفضل سلسلة</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>ألعاب جرّبتها</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 من %2</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>آخر لعب</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>لا يوجد</translation>
    </message>
    <message>
        <source>As %1</source>
        <translation>مباريات %1</translation>
    </message>
    <message>
        <source>Points for</source>
        <translation>نقاط لك</translation>
    </message>
    <message>
        <source>Points against</source>
        <translation>نقاط عليك</translation>
    </message>
    <message>
        <source>Best margin</source>
        <translation>أكبر فارق</translation>
    </message>
    <message>
        <source>No win yet</source>
        <translation>لا فوز بعد</translation>
    </message>
    <message>
        <source>No matches yet.</source>
        <translation>لا مباريات بعد.</translation>
    </message>
    <message numerus="yes">
        <source>Last %n: %1 won, %2 lost, %3 drawn.</source>
        <translation>
            <numerusform>لا مباريات حديثة: الفوز %1، الخسارة %2، التعادل %3.</numerusform>
            <numerusform>آخر مباراة: الفوز %1، الخسارة %2، التعادل %3.</numerusform>
            <numerusform>آخر مباراتين: الفوز %1، الخسارة %2، التعادل %3.</numerusform>
            <numerusform>آخر %Ln مباريات: الفوز %1، الخسارة %2، التعادل %3.</numerusform>
            <numerusform>آخر %Ln مباراة: الفوز %1، الخسارة %2، التعادل %3.</numerusform>
            <numerusform>آخر %Ln مباراة: الفوز %1، الخسارة %2، التعادل %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>التصنيف</translation>
    </message>
    <message>
        <source>Rating %1.</source>
        <translation>التصنيف %1.</translation>
    </message>
</context>
<context>
    <name>StatisticsScreen</name>
    <message>
        <source>Statistics</source>
        <translation>الإحصاءات</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>اختيار لعبة</translation>
    </message>
    <message>
        <source>Its scores</source>
        <translation>نتائجها</translation>
    </message>
    <message>
        <source>Its matches</source>
        <translation>مبارياتها</translation>
    </message>
    <message>
        <source>Recent Matches</source>
        <translation>المباريات الأخيرة</translation>
    </message>
    <message>
        <source>Achievements: %L1 / %L2</source>
        <translation>الإنجازات: %L1 / %L2</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>الإنجازات</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>لُعبت</translation>
    </message>
    <message>
        <source>W-L-D</source>
        <translation>ف / خ / ت</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>نسبة الفوز</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>آخر لعب</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>جارٍ الحساب…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>التفاصيل</translation>
    </message>
    <message>
        <source>The chosen game&apos;s rating, its results and the household&apos;s table.</source>
        <translation>تصنيف اللعبة المختارة ونتائجها وجدول أهل البيت.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>التصنيف</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>Your move</source>
        <translation>نقلتك</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Type a command, such as help.</source>
        <translation>اكتب أمرًا، مثل مساعدة.</translation>
    </message>
    <message>
        <source>Or type help.</source>
        <translation>أو اكتب مساعدة.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>الأمر</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Left and Right change it.</source>
        <translation>غيّر القيمة بالسهمين الأيمن والأيسر.</translation>
    </message>
    <message>
        <source>Up and Down change it.</source>
        <translation>غيّر القيمة بالسهمين لأعلى ولأسفل.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تغيير</translation>
    </message>
    <message>
        <source>Press or choose</source>
        <translation>ضغط أو اختيار</translation>
    </message>
</context>
<context>
    <name>StopWaitingDialog</name>
    <message>
        <source>Stop waiting?</source>
        <translation>أتريد إنهاء الانتظار؟</translation>
    </message>
    <message>
        <source>The referee cannot be reached. If your match is going on there, you will lose it by staying away.</source>
        <translation>يتعذّر الوصول إلى الحكم. إن كانت مباراتك جارية لديه، فستخسرها بغيابك.</translation>
    </message>
    <message>
        <source>Keep Waiting</source>
        <translation>مواصلة الانتظار</translation>
    </message>
    <message>
        <source>Stop Waiting</source>
        <translation>إنهاء الانتظار</translation>
    </message>
</context>
<context>
    <name>StudyScreen</name>
    <message>
        <source>Study</source>
        <translation>الدراسة</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>تنقّل</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تغيير</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>الألغاز</translation>
    </message>
    <message>
        <source>Today&apos;s Puzzle</source>
        <translation>لغز اليوم</translation>
    </message>
    <message>
        <source>My Mistakes</source>
        <translation>أخطائي</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>تعلّم</translation>
    </message>
    <message>
        <source>The rules on the board, one at a time.</source>
        <translation>القواعد على اللوحة، واحدة بعد أخرى.</translation>
    </message>
    <message>
        <source>Open Game File</source>
        <translation>فتح ملف مباراة</translation>
    </message>
    <message>
        <source>Games to review, or problems to solve.</source>
        <translation>مباريات للمراجعة أو مسائل للحل.</translation>
    </message>
    <message>
        <source>Analysis Board</source>
        <translation>لوحة التحليل</translation>
    </message>
    <message>
        <source>Move either side, and see the best lines.</source>
        <translation>حرّك أي طرف وشاهد أفضل المسارات.</translation>
    </message>
    <message>
        <source>Its variant</source>
        <translation>نوع اللعبة</translation>
    </message>
    <message>
        <source>Saved Analyses</source>
        <translation>التحليلات المحفوظة</translation>
    </message>
    <message>
        <source>What you do on the analysis board is saved here.</source>
        <translation>يُحفظ هنا ما تفعله على لوحة التحليل.</translation>
    </message>
</context>
<context>
    <name>Subwords</name>
    <message>
        <source>Too short: a word needs three letters or more.</source>
        <translation>قصيرة جدًا: تحتاج الكلمة إلى ثلاثة أحرف على الأقل.</translation>
    </message>
    <message>
        <source>The letters for &quot;%1&quot; are not available.</source>
        <translation>حروف «%1» غير متاحة.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the root, which does not count.</source>
        <translation>«%1» هي الكلمة الأم، ولا تُحتسب.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already yours.</source>
        <translation>«%1» من كلماتك بالفعل.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was claimed by %2.</source>
        <translation>«%1» محجوزة باسم %2.</translation>
    </message>
    <message>
        <source>That word is not in the dictionary.</source>
        <translation>هذه الكلمة ليست في القاموس.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the dictionary.</source>
        <translation>«%1» ليست في القاموس.</translation>
    </message>
    <message>
        <source>%1: score %2.</source>
        <translation>%1. المجموع: %2.</translation>
    </message>
    <message>
        <source>%1 has no words.</source>
        <translation>لا كلمات لدى %1.</translation>
    </message>
    <message>
        <source>%1 found %2.</source>
        <translation>كلمات %1: %2.</translation>
    </message>
    <message>
        <source>Every common word in &quot;%1&quot; was found.</source>
        <translation>عُثر على كل الكلمات الشائعة في «%1».</translation>
    </message>
    <message>
        <source>The best words in &quot;%1&quot; that nobody found: %2.</source>
        <translation>أفضل كلمات «%1» التي لم يجدها أحد: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>صفر ثانية</numerusform>
            <numerusform>ثانية واحدة</numerusform>
            <numerusform>ثانيتان</numerusform>
            <numerusform>%Ln ثوانٍ</numerusform>
            <numerusform>%Ln ثانية</numerusform>
            <numerusform>%Ln ثانية</numerusform>
        </translation>
    </message>
    <message>
        <source>Subwords</source>
        <translation>كلمات من كلمة</translation>
    </message>
    <message>
        <source>Find the words inside a word.</source>
        <translation>استخرج كلمات من كلمة واحدة.</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>Its words are English in every language.</extracomment>
        <translation>بالإنجليزية</translation>
    </message>
    <message>
        <source>Each player has one turn to make words of three or more letters from the root word. A letter can be used as often as it occurs there. The root itself, names and abbreviations do not count.</source>
        <translation>لكل لاعب دور واحد يكوّن فيه من الكلمة الأم كلمات من ثلاثة أحرف أو أكثر. يمكن استخدام الحرف بعدد مرات وروده فيها. ولا تُحتسب الكلمة الأم نفسها ولا أسماء الأعلام ولا الاختصارات.</translation>
    </message>
    <message>
        <source>A word that the other player has claimed is locked out, so going first helps. Over two rounds, each player opens one, with a new root. The higher score wins.</source>
        <translation>الكلمة التي سبقك إليها اللاعب الآخر تصبح محجوزة، لذا يفيدك أن تبدأ أولًا. وفي مباراة الجولتين يفتتح كل لاعب جولة، بكلمة أم جديدة. يفوز صاحب النقاط الأكثر.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>الأول</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>الثاني</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>الحروف</translation>
    </message>
    <message>
        <source>A word scores a point for each letter.</source>
        <translation>تنال الكلمة نقطة عن كل حرف.</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>المضاعِف</translation>
    </message>
    <message>
        <source>A turn scores all its letters times its number of words. Words of 6, 4 and 3 letters run 6, 20, 39.</source>
        <translation>نقاط الدور هي مجموع حروفه مضروبًا في عدد كلماته. فكلمات من ٦ و٤ و٣ أحرف تجعل الرصيد ٦ ثم ٢٠ ثم ٣٩.</translation>
    </message>
    <message>
        <source>Untimed</source>
        <translation>بلا توقيت</translation>
    </message>
    <message>
        <source>Finds 3 to 5 short, common words in two minutes.</source>
        <translation>يجد من ٣ إلى ٥ كلمات قصيرة شائعة في دقيقتين.</translation>
    </message>
    <message>
        <source>Finds 5 to 8 common words in two minutes.</source>
        <translation>يجد من ٥ إلى ٨ كلمات شائعة في دقيقتين.</translation>
    </message>
    <message>
        <source>Finds 8 to 12 words in two minutes, and prefers long ones.</source>
        <translation>يجد من ٨ إلى ١٢ كلمة في دقيقتين، ويفضّل الطويلة.</translation>
    </message>
    <message>
        <source>anagrams, word game, spelling</source>
        <extracomment>Other names that a player may search for. Give those that are usual in your language.</extracomment>
        <translation>جناس، لعبة كلمات، حروف</translation>
    </message>
</context>
<context>
    <name>SubwordsMenu</name>
    <message>
        <source>Paused</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>استسلام</translation>
    </message>
</context>
<context>
    <name>SubwordsScreen</name>
    <message>
        <source>Clear</source>
        <translation>مسح</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Type a letter</source>
        <translation>كتابة حرف</translation>
    </message>
    <message>
        <source>Erase a letter</source>
        <translation>حذف حرف</translation>
    </message>
    <message>
        <source>Enter the word</source>
        <translation>إدخال الكلمة</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>خلط</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطٍّ</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>إنهاء الدور</translation>
    </message>
    <message>
        <source>Time and scores</source>
        <translation>الوقت والنقاط</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>تهجئة</translation>
    </message>
    <message>
        <source>Read both word lists</source>
        <translation>قراءة قائمتَي الكلمات</translation>
    </message>
    <message>
        <source>Enter Word</source>
        <translation>إدخال الكلمة</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>End Turn</source>
        <translation>إنهاء الدور</translation>
    </message>
    <message>
        <source>Skip to Results</source>
        <translation>التخطي إلى النتائج</translation>
    </message>
</context>
<context>
    <name>Sus</name>
    <message>
        <source>SUS</source>
        <translation>SUS</translation>
    </message>
    <message>
        <source>Score for every S-U-S.</source>
        <translation>نقطة عن كل S-U-S.</translation>
    </message>
    <message>
        <source>The first player always writes S and the second always writes U.</source>
        <translation>يكتب اللاعب الأول S دائمًا، ويكتب الثاني U دائمًا.</translation>
    </message>
    <message>
        <source>You score a point for each row, column or diagonal that your letter turns into S-U-S.</source>
        <translation>تنال نقطة عن كل صف أو عمود أو قطر يكمل فيه حرفك S-U-S.</translation>
    </message>
    <message>
        <source>When all nine cells are filled, the higher score wins.</source>
        <translation>حين تمتلئ الخانات التسع، يفوز صاحب النقاط الأكثر.</translation>
    </message>
    <message>
        <source>Takes points or denies you yours, one move at a time. Otherwise it prefers the centre, then the corners.</source>
        <translation>يحرز النقاط أو يحرمك منها، نقلة بنقلة. وإلا فضّل المركز ثم الزوايا.</translation>
    </message>
</context>
<context>
    <name>TeamCard</name>
    <message>
        <source>The computer: %1</source>
        <translation>الحاسوب: %1</translation>
    </message>
    <message>
        <source>Questions: %1</source>
        <translation>الأسئلة: %1</translation>
    </message>
</context>
<context>
    <name>TextField</name>
    <message>
        <source>Press or choose</source>
        <translation>ضغط أو اختيار</translation>
    </message>
</context>
<context>
    <name>ThreatSpeech</name>
    <message>
        <source>%1: %2.</source>
        <extracomment>A move, and what it would take.</extracomment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>There is nothing to capture.</source>
        <translation>لا شيء يمكن أسره.</translation>
    </message>
    <message>
        <source>Nothing of yours is in danger.</source>
        <translation>لا شيء من قطعك في خطر.</translation>
    </message>
    <message>
        <source>%1: last liberty %2.</source>
        <translation>%1: المتنفس الأخير %2.</translation>
    </message>
    <message>
        <source>%1 can be taken.</source>
        <translation>يمكن أسر %1.</translation>
    </message>
    <message>
        <source>%1, undefended, is attacked by %2.</source>
        <translation>%1، بلا حماية، يهاجمه %2.</translation>
    </message>
    <message>
        <source>%1 is under attack from %2.</source>
        <translation>%1 يهاجمه %2.</translation>
    </message>
    <message>
        <source>There is no stone on %1.</source>
        <translation>لا يوجد حجر في %1.</translation>
    </message>
    <message>
        <source>%1. Liberties: %L2.</source>
        <translation>%1. المتنفسات: %L2.</translation>
    </message>
    <message>
        <source>%1. Liberties: %L2, at %3.</source>
        <translation>%1. المتنفسات: %L2، في %3.</translation>
    </message>
    <message>
        <source>No stone is marked dead.</source>
        <translation>لا حجر محدَّد كميت.</translation>
    </message>
    <message>
        <source>Marked dead: %1</source>
        <translation>المحدَّد كميت: %1</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Atari: %1.</source>
        <translation>أتاري: %1.</translation>
    </message>
    <message>
        <source>chain of %L1</source>
        <translation>سلسلة من %L1</translation>
    </message>
</context>
<context>
    <name>ThumbButtons</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>TimerRing</name>
    <message numerus="yes">
        <source>%n second(s) left.</source>
        <translation>
            <numerusform>لم يبقَ وقت.</numerusform>
            <numerusform>بقيت ثانية واحدة.</numerusform>
            <numerusform>بقيت ثانيتان.</numerusform>
            <numerusform>بقيت %Ln ثوانٍ.</numerusform>
            <numerusform>بقيت %Ln ثانية.</numerusform>
            <numerusform>بقيت %Ln ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>No time limit.</source>
        <translation>بلا حد زمني.</translation>
    </message>
</context>
<context>
    <name>Toast</name>
    <message>
        <source>Achievement unlocked</source>
        <translation>إنجاز جديد</translation>
    </message>
</context>
<context>
    <name>Toggle</name>
    <message>
        <source>On</source>
        <translation>مفعّل</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>معطّل</translation>
    </message>
    <message>
        <source>Press or choose</source>
        <translation>ضغط أو اختيار</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تغيير</translation>
    </message>
</context>
<context>
    <name>TopTen</name>
    <message>
        <source>Top ten. %1</source>
        <translation>أفضل عشر نتائج. %1</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>أفضل عشر نتائج</translation>
    </message>
</context>
<context>
    <name>TournamentRepository</name>
    <message>
        <source>This tournament is damaged, or is from a later version.</source>
        <translation>هذه البطولة تالفة، أو من إصدار أحدث.</translation>
    </message>
    <message>
        <source>This tournament has been deleted.</source>
        <translation>حُذفت هذه البطولة.</translation>
    </message>
</context>
<context>
    <name>TournamentScreen</name>
    <message>
        <source>Move</source>
        <translation>تحريك</translation>
    </message>
    <message>
        <source>Play, watch or replay</source>
        <translation>لعب أو مشاهدة أو إعادة</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>انسحاب</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>تصدير CSV</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>إعادة المحاولة</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>عرض</translation>
    </message>
    <message>
        <source>Computers&apos; games</source>
        <translation>مباريات الحواسيب</translation>
    </message>
    <message>
        <source>The standings and every game go into one file for spreadsheets.</source>
        <translation>يُكتب الترتيب وكل المباريات في ملف واحد لبرامج الجداول.</translation>
    </message>
</context>
<context>
    <name>TournamentTables</name>
    <message>
        <source>Round</source>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبان</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>المباراة</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>%1: %2. %3. %4.</source>
        <translation>%1: %2. %3. %4.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>المركز</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>أدوار الفوز</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>منسحب</translation>
    </message>
    <message>
        <source>Place %1: %2. Rounds won: %3.</source>
        <translation>المركز %1: %2. أدوار الفوز: %3.</translation>
    </message>
    <message>
        <source>Place %1: %2. Points: %3.</source>
        <translation>المركز %1: %2. النقاط: %3.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>إعفاء</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Had a bye.</source>
        <translation>إعفاء من جولة.</translation>
    </message>
    <message>
        <source>Drew with %1.</source>
        <translation>تعادل مع %1.</translation>
    </message>
    <message>
        <source>Beat %1 by forfeit.</source>
        <translation>فوز على %1 بالانسحاب.</translation>
    </message>
    <message>
        <source>Beat %1.</source>
        <translation>فوز على %1.</translation>
    </message>
    <message>
        <source>Forfeited to %1.</source>
        <translation>خسارة أمام %1 بالانسحاب.</translation>
    </message>
    <message>
        <source>Lost to %1.</source>
        <translation>خسارة أمام %1.</translation>
    </message>
    <message>
        <source>a winner still to come</source>
        <translation>فائز لم يتحدد بعد</translation>
    </message>
    <message>
        <source>%1: %2 has a bye.</source>
        <translation>%1: إعفاء لصالح %2.</translation>
    </message>
    <message>
        <source>%1: %2 against %3.</source>
        <translation>%1: %2 ضد %3.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 wins as the higher seed.</source>
        <translation>الفوز من نصيب %1 لتقدّمه في الترتيب الأولي.</translation>
    </message>
</context>
<context>
    <name>TournamentWords</name>
    <message>
        <source>Round robin</source>
        <translation>دوري</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>خروج المغلوب</translation>
    </message>
    <message>
        <source>Swiss</source>
        <translation>سويسري</translation>
    </message>
    <message>
        <source>Each round&apos;s winners go on, and the top seeds have any byes. A drawn match is replayed with the sides exchanged. After two draws the higher seed goes on.</source>
        <translation>يتأهل الفائزون في كل دور، والإعفاءات للأوائل في الترتيب الأولي. تُعاد المباراة المتعادلة مع تبادل الجانبين. وبعد تعادلين يتأهل الأعلى في الترتيب الأولي.</translation>
    </message>
    <message>
        <source>Players with like scores meet, and no two meet twice. A win or a bye is a point, and a draw a half. Ties go by Buchholz (the opponents&apos; points), then by Sonneborn-Berger (the points of those beaten, and half of those drawn with), then by wins.</source>
        <translation>يتواجه المتقاربون في النقاط، ولا يلتقي لاعبان مرتين. للفوز أو الإعفاء نقطة، وللتعادل نصفها. يُكسر التساوي ببوخهولتز (نقاط الخصوم)، ثم بسونيبورن بيرغر (نقاط من هزمهم اللاعب ونصف نقاط من تعادل معهم)، ثم بالانتصارات.</translation>
    </message>
    <message>
        <source>Everyone meets everyone once. A win is a point, and a draw a half. Ties go by the direct encounter, then by Sonneborn-Berger (the points of those beaten, and half of those drawn with), then by wins.</source>
        <translation>يواجه كل لاعب الآخرين مرة واحدة. للفوز نقطة، وللتعادل نصفها. يُكسر التساوي بالمواجهة المباشرة، ثم بسونيبورن بيرغر (نقاط من هزمهم اللاعب ونصف نقاط من تعادل معهم)، ثم بالانتصارات.</translation>
    </message>
    <message>
        <source>Direct encounter</source>
        <translation>المواجهة المباشرة</translation>
    </message>
    <message>
        <source>Buchholz</source>
        <translation>بوخهولتز</translation>
    </message>
    <message>
        <source>Sonneborn-Berger</source>
        <translation>سونيبورن بيرغر</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>الانتصارات</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>النهائي</translation>
    </message>
    <message>
        <source>Semi-final</source>
        <translation>نصف النهائي</translation>
    </message>
    <message>
        <source>Quarter-final</source>
        <translation>ربع النهائي</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>الجولة %1 من %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 ضد %2</translation>
    </message>
    <message>
        <source>%1 as %2 against %3</source>
        <translation>%1 بجانب %2 ضد %3</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>إعفاء</translation>
    </message>
    <message>
        <source>To be played</source>
        <translation>لم تُلعب بعد</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>%1 won by forfeit</source>
        <translation>فوز %1 بالانسحاب</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>فاز %1</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>الفائز: %1</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>انتهت البطولة.</translation>
    </message>
    <message>
        <source>First: %1.</source>
        <translation>المركز الأول: %1.</translation>
    </message>
    <message>
        <source>Second: %1.</source>
        <translation>المركز الثاني: %1.</translation>
    </message>
    <message>
        <source>Third: %1.</source>
        <translation>المركز الثالث: %1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>The computers are playing.</source>
        <translation>الحواسيب تلعب الآن.</translation>
    </message>
    <message>
        <source>Next, to settle a draw: %1.</source>
        <translation>التالي، لحسم تعادل: %1.</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>التالي: %1.</translation>
    </message>
    <message>
        <source>Both forfeited</source>
        <translation>انسحاب الطرفين</translation>
    </message>
</context>
<context>
    <name>TournamentsScreen</name>
    <message>
        <source>Tournaments</source>
        <translation>البطولات</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>اختيار</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>New Tournament</source>
        <translation>بطولة جديدة</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>هل تحذف البطولة %1؟</translation>
    </message>
    <message>
        <source>Its table and any game in progress are lost. Finished matches stay in the players&apos; history.</source>
        <translation>يضيع جدولها وأي مباراة جارية. وتبقى المباريات المنتهية في سجل اللاعبين.</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Tray: %1</source>
        <translation>شريط الرموز: %1</translation>
    </message>
    <message>
        <source>nothing chosen</source>
        <translation>لم يُختر شيء</translation>
    </message>
    <message>
        <source>Left and Right change it. Enter returns to the board.</source>
        <translation>غيّره بالسهمين الأيمن والأيسر. اضغط Enter للعودة إلى اللوحة.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تغيير</translation>
    </message>
    <message>
        <source>Press or choose</source>
        <translation>ضغط أو اختيار</translation>
    </message>
</context>
<context>
    <name>Trivia</name>
    <message>
        <source>Geography</source>
        <translation>الجغرافيا</translation>
    </message>
    <message>
        <source>History</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Science</source>
        <translation>العلوم</translation>
    </message>
    <message>
        <source>Arts and Books</source>
        <translation>الفنون والكتب</translation>
    </message>
    <message>
        <source>Music and Film</source>
        <translation>الموسيقى والسينما</translation>
    </message>
    <message>
        <source>Sport and Games</source>
        <translation>الرياضة والألعاب</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 ث</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>صفر ثانية</numerusform>
            <numerusform>ثانية واحدة</numerusform>
            <numerusform>ثانيتان</numerusform>
            <numerusform>%Ln ثوانٍ</numerusform>
            <numerusform>%Ln ثانية</numerusform>
            <numerusform>%Ln ثانية</numerusform>
        </translation>
    </message>
    <message>
        <source>It is right on %1% of easy questions, %2% of medium ones and %3% of hard ones. %4</source>
        <translation>يصيب في %1٪ من الأسئلة السهلة، و%2٪ من المتوسطة، و%3٪ من الصعبة. %4</translation>
    </message>
    <message>
        <source>Trivia</source>
        <translation>سؤال وجواب</translation>
    </message>
    <message>
        <source>A quiz race round a wheel.</source>
        <translation>سباق أسئلة حول عجلة.</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>Its questions are English in every language.</extracomment>
        <translation>بالإنجليزية</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>العجلة</translation>
    </message>
    <message>
        <source>Roll, and move exactly that far in any direction, without turning back. The space gives the category; at the hub you choose it. A right answer earns another roll, and on a wedge space its wedge. With all six wedges, go to the hub, which then needs no exact roll, and answer a final question to win. If you miss, you have another on your next turn.</source>
        <translation>ارمِ النرد، وتحرك بعدده تمامًا في أي اتجاه دون رجوع. الخانة تحدد الفئة، وفي المركز تختارها أنت. الإجابة الصحيحة تمنحك رمية أخرى، وفي خانة القطاع تمنحك قطاعها أيضًا. إذا جمعت القطاعات الستة فاتجه إلى المركز، ولا تلزمك حينها رمية مطابقة، وأجب عن السؤال النهائي لتفوز. وإن أخطأت فلك سؤال آخر في دورك التالي.</translation>
    </message>
    <message>
        <source>Quick round</source>
        <translation>جولة سريعة</translation>
    </message>
    <message>
        <source>Untimed</source>
        <translation>بلا توقيت</translation>
    </message>
    <message>
        <source>On the wheel it often strays.</source>
        <translation>على العجلة، كثيرًا ما يضل الطريق.</translation>
    </message>
    <message>
        <source>On the wheel it heads for the nearest wedge.</source>
        <translation>على العجلة، يتجه إلى أقرب قطاع.</translation>
    </message>
    <message>
        <source>On the wheel it goes where most rolls will reach a wedge.</source>
        <translation>على العجلة، يقصد الخانة التي توصله منها أكثر الرميات إلى قطاع.</translation>
    </message>
    <message>
        <source>One to six teams answer questions that have up to four choices. A question does not come again until its category is used up. If the time runs out, the answer is wrong.</source>
        <translation>يلعب من فريق واحد إلى ستة فرق، ولكل سؤال أربعة خيارات على الأكثر. لا يتكرر السؤال حتى تنفد أسئلة فئته. وإذا نفد الوقت عُدّت الإجابة خاطئة.</translation>
    </message>
    <message>
        <source>quiz, questions</source>
        <extracomment>Other names that a player may search for. Give those that are usual in your language.</extracomment>
        <translation>مسابقة، أسئلة، معلومات عامة</translation>
    </message>
    <message>
        <source>There are ten questions and no board. Every team answers each one before the answer is shown, unless teams have chosen different difficulties: then each has ten of its own. Most right answers win.</source>
        <translation>عشرة أسئلة بلا لوحة. تجيب كل الفرق عن كل سؤال قبل إظهار الإجابة، إلا إذا اختارت درجات صعوبة مختلفة، فيكون لكل فريق عشرة أسئلة خاصة به. يفوز صاحب أكثر الإجابات الصحيحة.</translation>
    </message>
</context>
<context>
    <name>TriviaChoices</name>
    <message>
        <source>Teams</source>
        <translation>الفرق</translation>
    </message>
    <message>
        <source>Team %L1</source>
        <translation>الفريق %L1</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>الأسئلة</translation>
    </message>
    <message>
        <source>Your Packs</source>
        <translation>حزمك</translation>
    </message>
    <message>
        <source>Import questions of your own.</source>
        <translation>استورد أسئلتك الخاصة.</translation>
    </message>
    <message>
        <source>Difficulty for team %L1</source>
        <translation>صعوبة الفريق %L1</translation>
    </message>
</context>
<context>
    <name>TriviaScreen</name>
    <message>
        <source>Trivia</source>
        <translation>سؤال وجواب</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>إجابة</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>اختيار</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Skip the computer&apos;s turn</source>
        <translation>تخطي دور الحاسوب</translation>
    </message>
    <message>
        <source>Time and scores</source>
        <translation>الوقت والنقاط</translation>
    </message>
    <message>
        <source>Read the question</source>
        <translation>قراءة السؤال</translation>
    </message>
    <message>
        <source>Read every team&apos;s standing</source>
        <translation>قراءة وضع كل فريق</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>عرض الإجابة</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطٍّ</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Leave this match?</source>
        <translation>أتريد مغادرة المباراة؟</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>اللعب مجددًا</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>مباراة أخرى</translation>
    </message>
</context>
<context>
    <name>TriviaWords</name>
    <message>
        <source>General</source>
        <translation>معلومات عامة</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>دائرة</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>مثلث</translation>
    </message>
    <message>
        <source>square</source>
        <translation>مربع</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>معيّن</translation>
    </message>
    <message>
        <source>star</source>
        <translation>نجمة</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>علامة زائد</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A category, and the shape of its symbol.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The hub</source>
        <translation>المركز</translation>
    </message>
    <message>
        <source>%1, wedge space</source>
        <translation>%1، خانة قطاع</translation>
    </message>
    <message>
        <source>%1, on the rim</source>
        <translation>%1، على الإطار</translation>
    </message>
    <message>
        <source>%1, on a spoke</source>
        <translation>%1، على إحدى الأذرع</translation>
    </message>
    <message>
        <source>The final question is asked here.</source>
        <translation>هنا يُطرح السؤال النهائي.</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) from the hub.</source>
        <translation>
            <numerusform>في المركز.</numerusform>
            <numerusform>على بعد خطوة واحدة من المركز.</numerusform>
            <numerusform>على بعد خطوتين من المركز.</numerusform>
            <numerusform>على بعد %Ln خطوات من المركز.</numerusform>
            <numerusform>على بعد %Ln خطوة من المركز.</numerusform>
            <numerusform>على بعد %Ln خطوة من المركز.</numerusform>
        </translation>
    </message>
    <message>
        <source>A right answer wins this wedge.</source>
        <translation>الإجابة الصحيحة تمنحك هذا القطاع.</translation>
    </message>
    <message>
        <source>You choose the category.</source>
        <translation>أنت تختار الفئة.</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) from the wedge for %1.</source>
        <translation>
            <numerusform>عند قطاع %1.</numerusform>
            <numerusform>على بعد خطوة واحدة من قطاع %1.</numerusform>
            <numerusform>على بعد خطوتين من قطاع %1.</numerusform>
            <numerusform>على بعد %Ln خطوات من قطاع %1.</numerusform>
            <numerusform>على بعد %Ln خطوة من قطاع %1.</numerusform>
            <numerusform>على بعد %Ln خطوة من قطاع %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Question %1 of %2: %3</source>
        <translation>السؤال %1 من %2: %3</translation>
    </message>
    <message>
        <source>Final question: %1</source>
        <translation>السؤال النهائي: %1</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a question is.</extracomment>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 to play.</source>
        <translation>دور %1.</translation>
    </message>
    <message>
        <source>%1 to answer.</source>
        <translation>دور %1 في الإجابة.</translation>
    </message>
    <message>
        <source>See the Result</source>
        <translation>عرض النتيجة</translation>
    </message>
    <message>
        <source>Show the Question</source>
        <translation>عرض السؤال</translation>
    </message>
    <message>
        <source>Next Question</source>
        <translation>السؤال التالي</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Roll the Die</source>
        <translation>رمي النرد</translation>
    </message>
    <message>
        <source>At the hub, choose a category.</source>
        <translation>أنت في المركز، اختر فئة.</translation>
    </message>
    <message numerus="yes">
        <source>%1 rolls %2. Choose from %n space(s).</source>
        <translation>
            <numerusform>رمية %1: %2. لا خانات للاختيار.</numerusform>
            <numerusform>رمية %1: %2. أمامك خانة واحدة.</numerusform>
            <numerusform>رمية %1: %2. اختر إحدى خانتين.</numerusform>
            <numerusform>رمية %1: %2. اختر من بين %Ln خانات.</numerusform>
            <numerusform>رمية %1: %2. اختر من بين %Ln خانة.</numerusform>
            <numerusform>رمية %1: %2. اختر من بين %Ln خانة.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tries again at the hub.</source>
        <translation>محاولة أخرى في المركز من %1.</translation>
    </message>
    <message>
        <source>%1 rolls %2, and goes to the hub.</source>
        <translation>رمية %1: %2، والانتقال إلى المركز.</translation>
    </message>
    <message>
        <source>%1 rolls %2, and goes to a wedge space.</source>
        <translation>رمية %1: %2، والانتقال إلى خانة قطاع.</translation>
    </message>
    <message>
        <source>%1 rolls %2, and moves.</source>
        <translation>رمية %1: %2، والانتقال إلى خانة أخرى.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>انتهى الوقت.</translation>
    </message>
    <message>
        <source>%1 has answered.</source>
        <translation>سُجّلت إجابة %1.</translation>
    </message>
    <message>
        <source>Wrong.</source>
        <translation>إجابة خاطئة.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>إجابة صحيحة!</translation>
    </message>
    <message>
        <source>%1 says: %2.</source>
        <translation>إجابة %1: %2.</translation>
    </message>
    <message>
        <source>The answer is: %1.</source>
        <translation>الإجابة هي: %1.</translation>
    </message>
    <message>
        <source>%1 wins the wedge for %2.</source>
        <translation>قطاع %2 من نصيب %1.</translation>
    </message>
    <message>
        <source>That is all six. Now to the hub!</source>
        <translation>اكتملت القطاعات الستة. والآن إلى المركز!</translation>
    </message>
    <message numerus="yes">
        <source>%n more to win.</source>
        <translation>
            <numerusform>لم يبقَ أي قطاع.</numerusform>
            <numerusform>بقي قطاع واحد.</numerusform>
            <numerusform>بقي قطاعان.</numerusform>
            <numerusform>بقيت %Ln قطاعات.</numerusform>
            <numerusform>بقي %Ln قطاعًا.</numerusform>
            <numerusform>بقي %Ln قطاع.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody was right.</source>
        <translation>لم يُصب أحد.</translation>
    </message>
    <message>
        <source>A point for: %1.</source>
        <translation>نقطة لصالح: %1.</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>الصحيح: %1 من %2</translation>
    </message>
    <message numerus="yes">
        <source>%n wedge(s)</source>
        <translation>
            <numerusform>لا قطاعات</numerusform>
            <numerusform>قطاع واحد</numerusform>
            <numerusform>قطاعان</numerusform>
            <numerusform>%Ln قطاعات</numerusform>
            <numerusform>%Ln قطاعًا</numerusform>
            <numerusform>%Ln قطاع</numerusform>
        </translation>
    </message>
    <message>
        <source>Still to win: %1.</source>
        <translation>القطاعات المتبقية: %1.</translation>
    </message>
    <message>
        <source>Place: %1.</source>
        <translation>الموقع: %1.</translation>
    </message>
    <message>
        <source>Round over</source>
        <translation>انتهت الجولة</translation>
    </message>
    <message>
        <source>You have won the wheel</source>
        <translation>لقد فزت بسباق العجلة</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>الفوز من نصيب %1</translation>
    </message>
    <message>
        <source>A tie: %1</source>
        <translation>تعادل: %1</translation>
    </message>
</context>
<context>
    <name>Ultimate</name>
    <message>
        <source>Ultimate XO</source>
        <translation>إكس أو الكبرى</translation>
    </message>
    <message>
        <source>Win three boards in a line.</source>
        <translation>اكسب ثلاث لوحات في خط.</translation>
    </message>
    <message>
        <source>Nine small boards make up one big board. X starts anywhere.</source>
        <translation>تسع لوحات صغيرة تكوّن لوحة كبيرة. يبدأ X حيث يشاء.</translation>
    </message>
    <message>
        <source>Three in a line on a small board closes it and makes it yours. A small board that fills up without a line closes for nobody.</source>
        <translation>ثلاثة في خط واحد على لوحة صغيرة تغلقها وتجعلها لك. واللوحة الصغيرة التي تمتلئ دون خط تُغلق ولا تكون لأحد.</translation>
    </message>
    <message>
        <source>Own three small boards in a line to win. If all of them close first, it is a draw.</source>
        <translation>امتلك ثلاث لوحات صغيرة في خط واحد لتفوز. وإن أُغلقت كلها قبل ذلك فالنتيجة تعادل.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>بالتوجيه</translation>
    </message>
    <message>
        <source>Where you play within a small board chooses your opponent&apos;s board: its top left cell sends them to the top left board. If that one is closed, they may use any open board.</source>
        <translation>موضع لعبك في اللوحة الصغيرة يحدد لوحة خصمك: فالخانة العليا اليسرى ترسله إلى اللوحة العليا اليسرى. وإن كانت مغلقة فله أن يلعب في أي لوحة مفتوحة.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>بقاء</translation>
    </message>
    <message>
        <source>Your opponent must answer in the small board that you used. Once it is closed, they may use any open board.</source>
        <translation>على خصمك أن يردّ في اللوحة الصغيرة التي لعبت فيها. فإذا أُغلقت فله أن يلعب في أي لوحة مفتوحة.</translation>
    </message>
    <message>
        <source>Looks four moves ahead, and values lines on the big board above lines on the small ones.</source>
        <translation>يحسب أربع نقلات، ويقدّم خطوط اللوحة الكبيرة على خطوط اللوحات الصغيرة.</translation>
    </message>
    <message>
        <source>top left board</source>
        <translation>اللوحة العليا اليسرى</translation>
    </message>
    <message>
        <source>top board</source>
        <translation>اللوحة العليا</translation>
    </message>
    <message>
        <source>top right board</source>
        <translation>اللوحة العليا اليمنى</translation>
    </message>
    <message>
        <source>left board</source>
        <translation>اللوحة اليسرى</translation>
    </message>
    <message>
        <source>centre board</source>
        <translation>اللوحة الوسطى</translation>
    </message>
    <message>
        <source>right board</source>
        <translation>اللوحة اليمنى</translation>
    </message>
    <message>
        <source>bottom left board</source>
        <translation>اللوحة السفلى اليسرى</translation>
    </message>
    <message>
        <source>bottom board</source>
        <translation>اللوحة السفلى</translation>
    </message>
    <message>
        <source>bottom right board</source>
        <translation>اللوحة السفلى اليمنى</translation>
    </message>
    <message>
        <source>Every board is closed, with no three in a line.</source>
        <translation>أُغلقت كل اللوحات دون ثلاث في خط واحد.</translation>
    </message>
    <message>
        <source>Three boards in a line.</source>
        <translation>ثلاث لوحات في خط واحد.</translation>
    </message>
    <message>
        <source>The %1 is in play.</source>
        <translation>اللعب الآن في %1.</translation>
    </message>
    <message>
        <source>Every open board is in play.</source>
        <translation>اللعب متاح في كل لوحة مفتوحة.</translation>
    </message>
    <message>
        <source>You must play in the %1.</source>
        <translation>عليك اللعب في %1.</translation>
    </message>
    <message>
        <source>The %1 is closed.</source>
        <translation>%1 مغلقة.</translation>
    </message>
    <message>
        <source>%1 took the %2.</source>
        <translation>%2 من نصيب %1.</translation>
    </message>
    <message>
        <source>The %1 is tied.</source>
        <translation>انتهت %1 بالتعادل.</translation>
    </message>
    <message>
        <source>ultimate tic-tac-toe, super tic-tac-toe</source>
        <extracomment>Other names that a player may search for. Give those that are usual in your language.</extracomment>
        <translation>إكس أو الكبرى، سوبر إكس أو</translation>
    </message>
</context>
<context>
    <name>WaitingScreen</name>
    <message>
        <source>Waiting for a player</source>
        <translation>في انتظار لاعب</translation>
    </message>
    <message>
        <source>Cancel the game</source>
        <translation>إلغاء المباراة</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>نسخ الدعوة</translation>
    </message>
    <message>
        <source>Read the invitation</source>
        <translation>قراءة الدعوة</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>الدعوة</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Game ID</source>
        <translation>معرّف المباراة</translation>
    </message>
    <message>
        <source>Copy Invitation</source>
        <translation>نسخ الدعوة</translation>
    </message>
    <message>
        <source>Cancel Game</source>
        <translation>إلغاء المباراة</translation>
    </message>
</context>
<context>
    <name>WaysToLeave</name>
    <message>
        <source>A kept match can be continued later. A discarded one is not recorded.</source>
        <translation>يمكن متابعة المباراة المحفوظة لاحقًا، أما الملغاة فلا تُسجَّل.</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>مواصلة اللعب</translation>
    </message>
    <message>
        <source>Keep for Later</source>
        <translation>حفظ لوقت لاحق</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>إلغاء المباراة</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>استسلام</translation>
    </message>
    <message>
        <source>This match counts, so it cannot be discarded. A kept match can be continued later.</source>
        <translation>هذه المباراة محتسبة، فلا يمكن إلغاؤها. يمكن متابعة المباراة المحفوظة لاحقًا.</translation>
    </message>
</context>
<context>
    <name>WithdrawDialog</name>
    <message>
        <source>Withdraw a player?</source>
        <translation>هل تسحب لاعبًا؟</translation>
    </message>
    <message>
        <source>Their results stand, and they forfeit the games that they have left. It cannot be undone.</source>
        <translation>تبقى نتائجه، ويخسر ما بقي له من مباريات. لا يمكن التراجع عن ذلك.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>انسحاب</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
</context>
<context>
    <name>Word</name>
    <message>
        <source>Word Tic-Tac-Toe</source>
        <translation>إكس أو بالكلمات</translation>
    </message>
    <message>
        <source>Be the one to finish a word.</source>
        <translation>كن أنت من يكمل الكلمة.</translation>
    </message>
    <message>
        <source>3×3, English</source>
        <extracomment>Its words are English in every language.</extracomment>
        <translation>٣×٣، بالإنجليزية</translation>
    </message>
    <message>
        <source>Take turns writing any letter from A to Z in an empty cell.</source>
        <translation>يتناوب اللاعبان على كتابة أي حرف من A إلى Z في خانة فارغة.</translation>
    </message>
    <message>
        <source>Complete one of the listed words and you win, whoever wrote its other letters. Rows read from the left; columns and diagonals read from the top. A full board with no word is a draw.</source>
        <translation>أكمل إحدى كلمات القائمة لتفوز، أيًا كان من كتب بقية حروفها. تُقرأ الصفوف من اليسار، والأعمدة والأقطار من الأعلى. وإن امتلأت اللوحة دون كلمة فالنتيجة تعادل.</translation>
    </message>
    <message>
        <source>The words: %1.</source>
        <translation>الكلمات: %1.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>الأول</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>الثاني</translation>
    </message>
    <message>
        <source>Completes a word if it can. Otherwise it writes a random letter, in the centre or a corner first. It never blocks.</source>
        <translation>يكمل كلمة إن استطاع، وإلا كتب حرفًا عشوائيًا، بادئًا بالمركز أو إحدى الزوايا. لا يصدّ أبدًا.</translation>
    </message>
    <message>
        <source>The word is %1.</source>
        <translation>الكلمة هي %1.</translation>
    </message>
    <message>
        <source>Only the letters A to Z can be written.</source>
        <translation>لا يمكن كتابة إلا الحروف من A إلى Z.</translation>
    </message>
    <message>
        <source>Choose a letter first.</source>
        <translation>اختر حرفًا أولًا.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>, </source>
        <extracomment>Separates the items of a spoken list.</extracomment>
        <translation>، </translation>
    </message>
</context>
<context>
    <name>gameverse::AchievementsModel</name>
    <message>
        <source>All</source>
        <translation>الكل</translation>
    </message>
    <message>
        <source>General</source>
        <translation>عامة</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>إكس أو</translation>
    </message>
    <message>
        <source>Ping Pong</source>
        <translation>كرة الطاولة</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>مقفل</translation>
    </message>
    <message>
        <source>Unlocked on %1 (UTC)</source>
        <translation>أُنجز في %1 (UTC)</translation>
    </message>
    <message>
        <source>Locked: %1 of %2</source>
        <translation>مقفل: %1 من %2</translation>
    </message>
</context>
<context>
    <name>gameverse::AnalysesModel</name>
    <message>
        <source>Loading…</source>
        <translation>جارٍ التحميل…</translation>
    </message>
    <message>
        <source>What you do on the analysis board is saved here.</source>
        <translation>يُحفظ هنا ما تفعله على لوحة التحليل.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Last changed</source>
        <translation>آخر تغيير</translation>
    </message>
    <message>
        <source>%1: %2. Last changed %3.</source>
        <translation>%1: %2. آخر تغيير %3.</translation>
    </message>
    <message>
        <source>%1 is deleted.</source>
        <translation>تم حذف %1.</translation>
    </message>
</context>
<context>
    <name>gameverse::AnalysisKeeper</name>
    <message>
        <source>The data file is not open.</source>
        <translation>ملف البيانات غير مفتوح.</translation>
    </message>
    <message>
        <source>A position</source>
        <translation>وضعية</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 ضد %2</translation>
    </message>
    <message>
        <source>This analysis is not saved. %1</source>
        <translation>هذا التحليل غير محفوظ. %1</translation>
    </message>
</context>
<context>
    <name>gameverse::AnalysisModel</name>
    <message>
        <source>No mark is drawn.</source>
        <translation>لم تُرسم علامة.</translation>
    </message>
    <message>
        <source>This line breaks the rules, so nothing can follow it.</source>
        <translation>هذا المسار يخالف القواعد، فلا يمكن أن يليه شيء.</translation>
    </message>
    <message>
        <source>This is the main line.</source>
        <translation>هذا هو المسار الرئيسي.</translation>
    </message>
    <message>
        <source>The variation is promoted.</source>
        <translation>رُقّي التفريع.</translation>
    </message>
    <message>
        <source>This is now the main line.</source>
        <translation>هذا هو المسار الرئيسي الآن.</translation>
    </message>
    <message>
        <source>Go to the move that is to be deleted.</source>
        <translation>انتقل إلى النقلة المراد حذفها.</translation>
    </message>
    <message>
        <source>%1 is deleted, with all that followed it.</source>
        <translation>حُذفت %1 مع كل ما يليها.</translation>
    </message>
    <message>
        <source>The comment is removed.</source>
        <translation>أُزيل التعليق.</translation>
    </message>
    <message>
        <source>The comment is written.</source>
        <translation>كُتب التعليق.</translation>
    </message>
    <message>
        <source>Marking from %1. Mark again here for a circle, or elsewhere for an arrow.</source>
        <translation>العلامة تبدأ من %1. علّم هنا مرة أخرى لرسم دائرة، أو في مكان آخر لرسم سهم.</translation>
    </message>
    <message>
        <source>The mark is drawn.</source>
        <translation>رُسمت العلامة.</translation>
    </message>
    <message>
        <source>The mark is removed.</source>
        <translation>أُزيلت العلامة.</translation>
    </message>
    <message>
        <source>There is no change to undo.</source>
        <translation>لا تغيير للتراجع عنه.</translation>
    </message>
    <message>
        <source>The last change is undone.</source>
        <translation>أُلغي آخر تغيير.</translation>
    </message>
    <message>
        <source>The computer answers your moves, at your level.</source>
        <translation>يرد الحاسوب على نقلاتك بمستواك.</translation>
    </message>
    <message>
        <source>The computer no longer answers.</source>
        <translation>لم يعد الحاسوب يرد.</translation>
    </message>
    <message>
        <source>No chess engine is installed. Install Stockfish, or name another in a match&apos;s setup.</source>
        <translation>لا يوجد محرك شطرنج مثبَّت. ثبّت Stockfish أو حدّد غيره في إعداد مباراة.</translation>
    </message>
    <message>
        <source>The lines are the installed engine&apos;s.</source>
        <translation>المسارات من المحرك المثبَّت.</translation>
    </message>
    <message>
        <source>The lines are the built-in search&apos;s.</source>
        <translation>المسارات من البحث المدمج.</translation>
    </message>
    <message>
        <source>A line that breaks the rules cannot become the main line.</source>
        <translation>المسار الذي يخالف القواعد لا يصير المسار الرئيسي.</translation>
    </message>
</context>
<context>
    <name>gameverse::Announcer</name>
    <message>
        <source>Nothing has been announced yet.</source>
        <translation>لا توجد تنبيهات بعد.</translation>
    </message>
</context>
<context>
    <name>gameverse::ArcadeSession</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
</context>
<context>
    <name>gameverse::BestLines</name>
    <message>
        <source>A draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>%1 wins in %2</source>
        <translation>فوز %1، النقلات اللازمة %2</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>الفوز من نصيب %1</translation>
    </message>
    <message>
        <source>%1: %2 in 100</source>
        <translation>%1: %2 من مئة</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>تكافؤ</translation>
    </message>
    <message>
        <source>%1 leads by %2</source>
        <translation>تقدّم %1 بمقدار %2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>The search is off.</source>
        <translation>البحث متوقف.</translation>
    </message>
    <message>
        <source>The game is over here.</source>
        <translation>المباراة منتهية هنا.</translation>
    </message>
    <message>
        <source>Best lines, at depth %1.</source>
        <translation>أفضل المسارات عند العمق %1.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>يجري البحث…</translation>
    </message>
    <message>
        <source>The installed engine&apos;s lines, at depth %1.</source>
        <translation>مسارات المحرك المثبَّت عند العمق %1.</translation>
    </message>
</context>
<context>
    <name>gameverse::BoardInput</name>
    <message>
        <source>%1 chosen.</source>
        <translation>تم اختيار %1.</translation>
    </message>
    <message>
        <source>Put back.</source>
        <translation>أُعيدت القطعة إلى مكانها.</translation>
    </message>
    <message>
        <source>%1 picked. It can go to %2.</source>
        <translation>تم تحديد %1. يمكن النقل إلى %2.</translation>
    </message>
</context>
<context>
    <name>gameverse::BoardJumps</name>
    <message>
        <source>The squares of this board go by numbers.</source>
        <translation>تُعرف مربعات هذه اللوحة بأرقامها.</translation>
    </message>
    <message>
        <source>This board has no column %1.</source>
        <translation>لا يوجد العمود %1 في هذه اللوحة.</translation>
    </message>
    <message>
        <source>This board has no cell %1.</source>
        <translation>لا توجد الخانة %1 في هذه اللوحة.</translation>
    </message>
    <message>
        <source>This board has no row %1.</source>
        <translation>لا يوجد الصف %1 في هذه اللوحة.</translation>
    </message>
    <message>
        <source>No last move is marked on the board.</source>
        <translation>لا توجد نقلة أخيرة محدَّدة على اللوحة.</translation>
    </message>
    <message>
        <source>None are on the board.</source>
        <translation>لا شيء منها على اللوحة.</translation>
    </message>
</context>
<context>
    <name>gameverse::BoardReader</name>
    <message>
        <source>None are on the board.</source>
        <translation>لا شيء منها على اللوحة.</translation>
    </message>
    <message>
        <source>Board flipped. %1 is at the bottom right.</source>
        <translation>قُلبت الرقعة. %1 في أسفل اليمين.</translation>
    </message>
    <message>
        <source>There is no piece on %1.</source>
        <translation>لا توجد قطعة في %1.</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>جارٍ التقدير…</translation>
    </message>
</context>
<context>
    <name>gameverse::BoardSession</name>
    <message>
        <source>Match continued.</source>
        <translation>استؤنفت المباراة.</translation>
    </message>
    <message>
        <source>This match has no hints.</source>
        <translation>لا تلميحات في هذه المباراة.</translation>
    </message>
    <message>
        <source>This match has no undo.</source>
        <translation>لا تراجع في هذه المباراة.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>جارٍ البحث عن تلميح…</translation>
    </message>
    <message>
        <source>The engine is starting.</source>
        <translation>المحرك قيد بدء التشغيل.</translation>
    </message>
    <message>
        <source>An engine can take minutes to start, and no clock runs.</source>
        <translation>قد يستغرق بدء تشغيل المحرك دقائق، ولا تعمل أي ساعة خلالها.</translation>
    </message>
    <message>
        <source>Press Enter on the board to see what the engine has printed, or to stop waiting.</source>
        <translation>اضغط Enter على الرقعة لترى ما كتبه المحرك أو لتنهي الانتظار.</translation>
    </message>
    <message>
        <source>The engine has started.</source>
        <translation>بدأ المحرك العمل.</translation>
    </message>
    <message>
        <source>This match counts, and so cannot be restarted. It can be resigned.</source>
        <translation>هذه المباراة محتسبة، فلا يمكن إعادة بدئها. يمكن الاستسلام فيها.</translation>
    </message>
</context>
<context>
    <name>gameverse::BoardSetup</name>
    <message numerus="yes">
        <source>You play on from a file&apos;s game, after %n move(s). The result is not recorded.</source>
        <translation>
            <numerusform>تتابع مباراة من ملف، من بدايتها. لن تُسجَّل النتيجة.</numerusform>
            <numerusform>تتابع مباراة من ملف، بعد نقلة واحدة. لن تُسجَّل النتيجة.</numerusform>
            <numerusform>تتابع مباراة من ملف، بعد نقلتين. لن تُسجَّل النتيجة.</numerusform>
            <numerusform>تتابع مباراة من ملف، بعد %Ln نقلات. لن تُسجَّل النتيجة.</numerusform>
            <numerusform>تتابع مباراة من ملف، بعد %Ln نقلة. لن تُسجَّل النتيجة.</numerusform>
            <numerusform>تتابع مباراة من ملف، بعد %Ln نقلة. لن تُسجَّل النتيجة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type the command that starts your engine.</source>
        <translation>اكتب الأمر الذي يشغّل محركك.</translation>
    </message>
    <message>
        <source>The engine&apos;s program was not found.</source>
        <translation>لم يُعثر على برنامج المحرك.</translation>
    </message>
</context>
<context>
    <name>gameverse::BuiltInSpeech</name>
    <message>
        <source>Built-in speech is on.</source>
        <translation>النطق المدمج يعمل.</translation>
    </message>
    <message>
        <source>Built-in speech is off.</source>
        <translation>النطق المدمج متوقف.</translation>
    </message>
    <message>
        <source>Built-in speech cannot start: %1.</source>
        <translation>تعذّر تشغيل النطق المدمج: %1.</translation>
    </message>
</context>
<context>
    <name>gameverse::Calls</name>
    <message>
        <source>%1 goes to the answers.</source>
        <translation>ينقلك %1 إلى الردود.</translation>
    </message>
    <message>
        <source>%1 goes to it.</source>
        <translation>ينقلك %1 إليها.</translation>
    </message>
    <message numerus="yes">
        <source>Your tournament game is ready. You have %Ln second(s) to come.</source>
        <translation>
            <numerusform>مباراتك في البطولة جاهزة. احضر خلال %Ln ثانية.</numerusform>
            <numerusform>مباراتك في البطولة جاهزة. احضر خلال ثانية واحدة.</numerusform>
            <numerusform>مباراتك في البطولة جاهزة. احضر خلال ثانيتين.</numerusform>
            <numerusform>مباراتك في البطولة جاهزة. احضر خلال %Ln ثوانٍ.</numerusform>
            <numerusform>مباراتك في البطولة جاهزة. احضر خلال %Ln ثانية.</numerusform>
            <numerusform>مباراتك في البطولة جاهزة. احضر خلال %Ln ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>A challenge from %1. %2</source>
        <extracomment>The challenger and their side, and sentences on the game.</extracomment>
        <translation>تحدٍّ من %1. %2</translation>
    </message>
    <message>
        <source>The connection is lost, so your tournament cannot call you. Trying again…</source>
        <translation>انقطع الاتصال، فلا تستطيع بطولتك استدعاءك. جارٍ إعادة المحاولة…</translation>
    </message>
    <message>
        <source>The connection is back.</source>
        <translation>عاد الاتصال.</translation>
    </message>
    <message>
        <source>Connect again, or you will miss your tournament&apos;s games.</source>
        <translation>اتصل مجددًا وإلا فاتتك مباريات بطولتك.</translation>
    </message>
</context>
<context>
    <name>gameverse::Client</name>
    <message>
        <source>The referee says: %1</source>
        <translation>يقول الحكم: %1</translation>
    </message>
    <message>
        <source>The referee sent what cannot be right. %1</source>
        <translation>أرسل الحكم ما لا يمكن أن يكون صحيحًا. %1</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
</context>
<context>
    <name>gameverse::ClockChoices</name>
    <message>
        <source>The same</source>
        <translation>مثلها</translation>
    </message>
    <message>
        <source>No byo-yomi</source>
        <translation>بلا بيويومي</translation>
    </message>
</context>
<context>
    <name>gameverse::ControlsModel</name>
    <message>
        <source>Menus and all games</source>
        <translation>القوائم وكل الألعاب</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>الرقع</translation>
    </message>
    <message>
        <source>Subwords and Trivia</source>
        <translation>الكلمات والأسئلة</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>أركيد</translation>
    </message>
    <message>
        <source>Your changes apply, but are not saved.</source>
        <translation>تغييراتك سارية، لكنها غير محفوظة.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>لا يوجد</translation>
    </message>
    <message>
        <source>Key: %1. Button: %2.</source>
        <translation>المفتاح: %1. الزر: %2.</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1، معدَّل</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Press the new button. To cancel, press any direction, or Esc.</source>
        <translation>اضغط الزر الجديد. للإلغاء اضغط أي اتجاه أو Esc.</translation>
    </message>
    <message>
        <source>Press the new key. To cancel, press Esc, or any button on a pad.</source>
        <translation>اضغط المفتاح الجديد. للإلغاء اضغط Esc أو أي زر في ذراع التحكم.</translation>
    </message>
    <message>
        <source>That is a key. Press a button on a pad, or Esc.</source>
        <translation>هذا مفتاح. اضغط زرًا في ذراع التحكم، أو Esc.</translation>
    </message>
    <message>
        <source>A key that is held in a game must be a single key.</source>
        <translation>المفتاح الذي يُضغط باستمرار في اللعبة يجب أن يكون مفتاحًا واحدًا.</translation>
    </message>
    <message>
        <source>That key cannot be used.</source>
        <translation>لا يمكن استخدام هذا المفتاح.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 is used for %2.</source>
        <translation>يُستخدم %1 للإجراء %2.</translation>
    </message>
    <message>
        <source>The two cannot be swapped, so change that one first.</source>
        <translation>لا يمكن التبديل بينهما، فغيّر ذلك الإجراء أولًا.</translation>
    </message>
    <message>
        <source>That cannot be changed.</source>
        <translation>لا يمكن تغيير ذلك.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would have no button.</source>
        <translation>سيبقى «%1» بلا زر.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would get %2.</source>
        <translation>سيأخذ «%1» %2.</translation>
    </message>
    <message>
        <source>Every key and button is back at its default.</source>
        <translation>عادت كل المفاتيح والأزرار إلى قيمها الافتراضية.</translation>
    </message>
</context>
<context>
    <name>gameverse::DataFileModel</name>
    <message>
        <source>Your data is being upgraded: step %1 of %2.</source>
        <translation>تجري ترقية بياناتك: الخطوة %1 من %2.</translation>
    </message>
</context>
<context>
    <name>gameverse::DataWatch</name>
    <message>
        <source>Your data is upgraded.</source>
        <translation>تمت ترقية بياناتك.</translation>
    </message>
</context>
<context>
    <name>gameverse::DrawOfferModel</name>
    <message>
        <source>%1 offers a draw. %2, do you accept?</source>
        <translation>عرض تعادل من %1. %2، هل تقبل؟</translation>
    </message>
    <message>
        <source>Accept the Draw</source>
        <translation>قبول التعادل</translation>
    </message>
</context>
<context>
    <name>gameverse::EncodingChoice</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>gameverse::EngineOptionsModel</name>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>العُقد</translation>
    </message>
    <message>
        <source>The engine failed.</source>
        <translation>تعطّل المحرك.</translation>
    </message>
    <message numerus="yes">
        <source>The engine has %n option(s).</source>
        <translation>
            <numerusform>ليس للمحرك خيارات.</numerusform>
            <numerusform>للمحرك خيار واحد.</numerusform>
            <numerusform>للمحرك خياران.</numerusform>
            <numerusform>للمحرك %Ln خيارات.</numerusform>
            <numerusform>للمحرك %Ln خيارًا.</numerusform>
            <numerusform>للمحرك %Ln خيار.</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>من %1 إلى %2.</translation>
    </message>
    <message>
        <source>A button. On presses it when the engine starts.</source>
        <translation>هذا زر. يُضغط عند بدء تشغيل المحرك إن كان مفعّلًا.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>معطّل</translation>
    </message>
    <message>
        <source>On</source>
        <translation>مفعّل</translation>
    </message>
    <message>
        <source>Nodes a move</source>
        <translation>العُقد لكل نقلة</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, and has not been changed.</source>
        <translation>يقبل %1 عددًا صحيحًا من %2 إلى %3، ولم يتغيّر.</translation>
    </message>
    <message>
        <source>The engine has its default options again.</source>
        <translation>عادت خيارات المحرك إلى قيمها الافتراضية.</translation>
    </message>
</context>
<context>
    <name>gameverse::EngineProcess</name>
    <message>
        <source>The program “%1” was not found.</source>
        <translation>لم يُعثر على البرنامج «%1».</translation>
    </message>
    <message>
        <source>It could not be started: %1.</source>
        <translation>تعذّر تشغيله: %1.</translation>
    </message>
    <message>
        <source>It crashed.</source>
        <translation>تعطّل فجأة.</translation>
    </message>
    <message>
        <source>It ended unasked, with status %1.</source>
        <translation>توقف من تلقاء نفسه برمز الخروج %1.</translation>
    </message>
    <message>
        <source>It wrote a line without an end.</source>
        <translation>كتب سطرًا بلا نهاية.</translation>
    </message>
</context>
<context>
    <name>gameverse::EngineSetup</name>
    <message>
        <source>Full strength</source>
        <translation>القوة الكاملة</translation>
    </message>
    <message>
        <source>Elo %1</source>
        <translation>تصنيف إيلو %1</translation>
    </message>
    <message>
        <source>Skill level %1</source>
        <translation>مستوى المهارة %1</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>صفر ثانية</numerusform>
            <numerusform>ثانية واحدة</numerusform>
            <numerusform>ثانيتان</numerusform>
            <numerusform>%Ln ثوانٍ</numerusform>
            <numerusform>%Ln ثانية</numerusform>
            <numerusform>%Ln ثانية</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 seconds</source>
        <translation>%L1 ثانية</translation>
    </message>
</context>
<context>
    <name>gameverse::ExternalEngine</name>
    <message numerus="yes">
        <source>It gave no answer to “%1” in %n second(s).</source>
        <translation>
            <numerusform>لم يردّ على «%1» في الحال.</numerusform>
            <numerusform>لم يردّ على «%1» خلال ثانية واحدة.</numerusform>
            <numerusform>لم يردّ على «%1» خلال ثانيتين.</numerusform>
            <numerusform>لم يردّ على «%1» خلال %Ln ثوانٍ.</numerusform>
            <numerusform>لم يردّ على «%1» خلال %Ln ثانية.</numerusform>
            <numerusform>لم يردّ على «%1» خلال %Ln ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>It refused “%1”, saying “%2”.</source>
        <translation>رفض «%1» وردّ بالرسالة «%2».</translation>
    </message>
    <message>
        <source>It played “%1”, which is not legal. %2</source>
        <translation>لعب «%1»، وهي نقلة غير قانونية. %2</translation>
    </message>
</context>
<context>
    <name>gameverse::FileChooser</name>
    <message>
        <source>Reading %1…</source>
        <translation>تجري قراءة %1…</translation>
    </message>
</context>
<context>
    <name>gameverse::FolderBrowser</name>
    <message>
        <source>%1, %2</source>
        <translation>%1، %2</translation>
    </message>
    <message>
        <source>There is no file or folder called %1.</source>
        <translation>لا يوجد ملف أو مجلد باسم %1.</translation>
    </message>
    <message>
        <source>You have no permission to read %1.</source>
        <translation>ليس لديك إذن بقراءة %1.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>مجلد</translation>
    </message>
    <message>
        <source>Up one folder</source>
        <translation>المجلد الأعلى</translation>
    </message>
</context>
<context>
    <name>gameverse::GameCopier</name>
    <message>
        <source>The game is copied as %1.</source>
        <translation>نُسخت المباراة بصيغة %1.</translation>
    </message>
    <message>
        <source>The position is copied as %1.</source>
        <translation>نُسخت الوضعية بصيغة %1.</translation>
    </message>
</context>
<context>
    <name>gameverse::GameFileModel</name>
    <message numerus="yes">
        <source>%n game(s).</source>
        <translation>
            <numerusform>لا مباريات.</numerusform>
            <numerusform>مباراة واحدة.</numerusform>
            <numerusform>مباراتان.</numerusform>
            <numerusform>%Ln مباريات.</numerusform>
            <numerusform>%Ln مباراة.</numerusform>
            <numerusform>%Ln مباراة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more cannot be read.</source>
        <translation>
            <numerusform>لا مباريات أخرى تتعذّر قراءتها.</numerusform>
            <numerusform>وتتعذّر قراءة مباراة أخرى.</numerusform>
            <numerusform>وتتعذّر قراءة مباراتين أخريين.</numerusform>
            <numerusform>وتتعذّر قراءة %Ln مباريات أخرى.</numerusform>
            <numerusform>وتتعذّر قراءة %Ln مباراة أخرى.</numerusform>
            <numerusform>وتتعذّر قراءة %Ln مباراة أخرى.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game is over. Replay it, and play on from an earlier move.</source>
        <translation>هذه المباراة منتهية. أعد عرضها، وتابع اللعب من نقلة سابقة.</translation>
    </message>
    <message>
        <source>It reads: %1.</source>
        <translation>يُقرأ هكذا: %1.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>تجري القراءة…</translation>
    </message>
    <message>
        <source>No game from here on has moves, so there is nothing to solve.</source>
        <translation>لا نقلات في أي مباراة بدءًا من هنا، فلا شيء يُحل.</translation>
    </message>
</context>
<context>
    <name>gameverse::GameRecordModel</name>
    <message>
        <source>Rating</source>
        <translation>التصنيف</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>حسب المستوى</translation>
    </message>
    <message>
        <source>By side</source>
        <translation>حسب الجانب</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>المواجهات</translation>
    </message>
    <message>
        <source>Household</source>
        <translation>أهل البيت</translation>
    </message>
    <message numerus="yes">
        <source>Rating %1, after %n rated match(es).</source>
        <translation>
            <numerusform>التصنيف %1، بلا مباريات مصنّفة.</numerusform>
            <numerusform>التصنيف %1، بعد مباراة مصنّفة واحدة.</numerusform>
            <numerusform>التصنيف %1، بعد مباراتين مصنّفتين.</numerusform>
            <numerusform>التصنيف %1، بعد %Ln مباريات مصنّفة.</numerusform>
            <numerusform>التصنيف %1، بعد %Ln مباراة مصنّفة.</numerusform>
            <numerusform>التصنيف %1، بعد %Ln مباراة مصنّفة.</numerusform>
        </translation>
    </message>
    <message>
        <source>The chart runs from %1 to %2, between ratings of %3 and %4.</source>
        <translation>يمتد الرسم من %1 إلى %2، بين التصنيفين %3 و%4.</translation>
    </message>
    <message>
        <source>A hollow point is an unsure one.</source>
        <translation>النقطة المفرغة تصنيف مبدئي.</translation>
    </message>
</context>
<context>
    <name>gameverse::GameSaveModel</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 ضد %2</translation>
    </message>
    <message>
        <source>The game is saved as %1.</source>
        <translation>حُفظت المباراة باسم %1.</translation>
    </message>
    <message>
        <source>The game was not added to %1. %2</source>
        <translation>لم تُضف المباراة إلى %1. %2</translation>
    </message>
    <message>
        <source>The game is in %1 already.</source>
        <translation>المباراة موجودة في %1 من قبل.</translation>
    </message>
    <message>
        <source>The game is added to %1.</source>
        <translation>أُضيفت المباراة إلى %1.</translation>
    </message>
</context>
<context>
    <name>gameverse::HistoryModel</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>كل النتائج</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>جارٍ التحميل…</translation>
    </message>
    <message>
        <source>Only board games can be replayed.</source>
        <translation>إعادة العرض متاحة للألعاب اللوحية فقط.</translation>
    </message>
    <message>
        <source>This match has no record of moves to replay.</source>
        <translation>ليس لهذه المباراة سجل نقلات لإعادة عرضها.</translation>
    </message>
    <message>
        <source>This match cannot be replayed. %1</source>
        <translation>تتعذّر إعادة عرض هذه المباراة. %1</translation>
    </message>
    <message>
        <source>No matches.</source>
        <translation>لا مباريات.</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>الصفحة %1</translation>
    </message>
    <message>
        <source>network</source>
        <translation>عبر الشبكة</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1، %2 مقابل %3</translation>
    </message>
    <message>
        <source>%1 %2–%3</source>
        <translation>%1 %2 : %3</translation>
    </message>
    <message>
        <source>opponent resigned</source>
        <translation>استسلم الخصم</translation>
    </message>
    <message>
        <source>conceded</source>
        <translation>استسلام</translation>
    </message>
    <message>
        <source>opponent dropped</source>
        <translation>انقطع اتصال الخصم</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>انقطاع الاتصال</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>بنفاد الوقت</translation>
    </message>
    <message>
        <source>agreed</source>
        <translation>بالاتفاق</translation>
    </message>
    <message>
        <source>hints</source>
        <translation>تلميحات</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Result: %1. Game: %2. Player: %3. Opponent: %4. Length: %5. Finished: %6.</source>
        <translation>النتيجة: %1. اللعبة: %2. اللاعب: %3. الخصم: %4. المدة: %5. انتهت في: %6.</translation>
    </message>
    <message>
        <source>Matches of %1.csv</source>
        <translation>مباريات %1.csv</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) written to %1.</source>
        <translation>
            <numerusform>لم تُكتب أي مباراة في %1.</numerusform>
            <numerusform>كُتبت مباراة واحدة في %1.</numerusform>
            <numerusform>كُتبت مباراتان في %1.</numerusform>
            <numerusform>كُتبت %Ln مباريات في %1.</numerusform>
            <numerusform>كُتبت %Ln مباراة في %1.</numerusform>
            <numerusform>كُتبت %Ln مباراة في %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>claimed</source>
        <translation>بالمطالبة</translation>
    </message>
</context>
<context>
    <name>gameverse::HomeModel</name>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>بطولة</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>لغز اليوم</translation>
    </message>
    <message>
        <source>Solved. There is another tomorrow.</source>
        <translation>تم حلّه. غدًا لغز آخر.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>جد أفضل نقلة.</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>مرحبًا</translation>
    </message>
    <message>
        <source>Tell us your name</source>
        <translation>أخبرنا باسمك</translation>
    </message>
    <message>
        <source>Until then you are %1.</source>
        <translation>حتى ذلك الحين اسمك %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n rated match(es)</source>
        <translation>
            <numerusform>%Ln مباراة مصنّفة</numerusform>
            <numerusform>مباراة مصنّفة واحدة</numerusform>
            <numerusform>مباراتان مصنّفتان</numerusform>
            <numerusform>%Ln مباريات مصنّفة</numerusform>
            <numerusform>%Ln مباراة مصنّفة</numerusform>
            <numerusform>%Ln مباراة مصنّفة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::Inbox</name>
    <message>
        <source>There is no file called %1.</source>
        <translation>لا يوجد ملف باسم %1.</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time.</source>
        <translation>لا يمكن فتح أكثر من ملف واحد في كل مرة.</translation>
    </message>
    <message>
        <source>That is a link. Download the file, and then open it.</source>
        <translation>هذا رابط. نزّل الملف ثم افتحه.</translation>
    </message>
    <message>
        <source>There is no text. Copy a game, a FEN or a file first.</source>
        <translation>لا يوجد نص. انسخ أولًا مباراة أو وضعية FEN أو ملفًا.</translation>
    </message>
    <message>
        <source>Dropped text</source>
        <translation>النص المسحوب</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>النص الملصق</translation>
    </message>
    <message>
        <source>Finish or leave this game first.</source>
        <translation>أنهِ هذه المباراة أو غادرها أولًا.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>تجري قراءة %1…</translation>
    </message>
</context>
<context>
    <name>gameverse::KeptMatches</name>
    <message>
        <source>Your kept matches could not be read. %1</source>
        <translation>تعذّرت قراءة مبارياتك المحفوظة. %1</translation>
    </message>
    <message>
        <source>Your kept match of %1 is damaged.</source>
        <translation>مباراتك المحفوظة من لعبة «%1» تالفة.</translation>
    </message>
    <message>
        <source>The match in progress is not saved. %1</source>
        <translation>المباراة الجارية غير محفوظة. %1</translation>
    </message>
    <message>
        <source>Another copy of the program has played %1 too. Both matches are kept, and once one is over you can continue the other.</source>
        <translation>لعبت نسخة أخرى من البرنامج %1 أيضًا. المباراتان محفوظتان، وبعد انتهاء إحداهما يمكنك متابعة الأخرى.</translation>
    </message>
    <message>
        <source>You have more than one kept match of %1. Once one is over you can continue the next.</source>
        <translation>لديك أكثر من مباراة محفوظة في %1. بعد انتهاء إحداها يمكنك متابعة التالية.</translation>
    </message>
    <message>
        <source>It has been set aside. History has a list of those, from which it may be recovered.</source>
        <translation>نُحّيت جانبًا. في السجل قائمة قد يمكن استعادتها منها.</translation>
    </message>
</context>
<context>
    <name>gameverse::LevelChoice</name>
    <message>
        <source>rated %1</source>
        <translation>التصنيف %1</translation>
    </message>
</context>
<context>
    <name>gameverse::LibraryModel</name>
    <message>
        <source>Arcade</source>
        <translation>أركيد</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>كلمات</translation>
    </message>
    <message>
        <source>All</source>
        <translation>الكل</translation>
    </message>
    <message>
        <source>No game matches “%1”.</source>
        <translation>لا توجد لعبة تطابق «%1».</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s), starting with %1.</source>
        <translation>
            <numerusform>لا ألعاب. %1</numerusform>
            <numerusform>لعبة واحدة: %1.</numerusform>
            <numerusform>لعبتان، أولاهما %1.</numerusform>
            <numerusform>%Ln ألعاب، أولاها %1.</numerusform>
            <numerusform>%Ln لعبة، أولاها %1.</numerusform>
            <numerusform>%Ln لعبة، أولاها %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Classics</source>
        <translation>كلاسيكية</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>إكس أو</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>المفضّلة</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>الأخيرة</translation>
    </message>
    <message>
        <source>The games that you play will be here.</source>
        <translation>ستظهر هنا الألعاب التي تلعبها.</translation>
    </message>
    <message>
        <source>No favourites yet. Choose a game&apos;s star, or press %1 on it.</source>
        <translation>لا مفضّلات بعد. اختر نجمة لعبة أو اضغط %1 عليها.</translation>
    </message>
    <message>
        <source>%1 is a favourite.</source>
        <translation>أُضيفت %1 إلى المفضّلة.</translation>
    </message>
    <message>
        <source>%1 is no longer a favourite.</source>
        <translation>أُزيلت %1 من المفضّلة.</translation>
    </message>
</context>
<context>
    <name>gameverse::Lineup</name>
    <message>
        <source>“%1” is a profile. Choose it from the list, so that the match counts, or give the guest another name.</source>
        <translation>«%1» ملف شخصي. اختره من القائمة لتُحتسب المباراة، أو أعط الضيف اسمًا آخر.</translation>
    </message>
    <message>
        <source>The players need different names.</source>
        <translation>يلزم أن تختلف أسماء اللاعبين.</translation>
    </message>
</context>
<context>
    <name>gameverse::Link</name>
    <message>
        <source>There was no answer</source>
        <translation>لم يصل أي رد</translation>
    </message>
    <message>
        <source>Messages came too fast</source>
        <translation>وصلت الرسائل بسرعة مفرطة</translation>
    </message>
    <message>
        <source>A message was too large</source>
        <translation>إحدى الرسائل أكبر من المسموح</translation>
    </message>
    <message>
        <source>Nothing is listening there</source>
        <translation>لا شيء يستقبل الاتصال هناك</translation>
    </message>
    <message>
        <source>No computer has that name</source>
        <translation>لا يوجد حاسوب بهذا الاسم</translation>
    </message>
    <message>
        <source>The connection was closed</source>
        <translation>أُغلق الاتصال</translation>
    </message>
    <message>
        <source>What answered is not a referee</source>
        <translation>الطرف الذي ردّ ليس حكمًا</translation>
    </message>
</context>
<context>
    <name>gameverse::LobbyModel</name>
    <message>
        <source>%1 offers %2.</source>
        <translation>مباراة جديدة من %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n new game(s) can be joined.</source>
        <translation>
            <numerusform>لا مباريات جديدة للانضمام إليها.</numerusform>
            <numerusform>يمكن الانضمام إلى مباراة جديدة.</numerusform>
            <numerusform>يمكن الانضمام إلى مباراتين جديدتين.</numerusform>
            <numerusform>يمكن الانضمام إلى %Ln مباريات جديدة.</numerusform>
            <numerusform>يمكن الانضمام إلى %Ln مباراة جديدة.</numerusform>
            <numerusform>يمكن الانضمام إلى %Ln مباراة جديدة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) to join.</source>
        <translation>
            <numerusform>لا مباريات للانضمام.</numerusform>
            <numerusform>مباراة واحدة للانضمام.</numerusform>
            <numerusform>مباراتان للانضمام.</numerusform>
            <numerusform>%Ln مباريات للانضمام.</numerusform>
            <numerusform>%Ln مباراة للانضمام.</numerusform>
            <numerusform>%Ln مباراة للانضمام.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) to watch.</source>
        <translation>
            <numerusform>لا مباريات للمشاهدة.</numerusform>
            <numerusform>مباراة واحدة للمشاهدة.</numerusform>
            <numerusform>مباراتان للمشاهدة.</numerusform>
            <numerusform>%Ln مباريات للمشاهدة.</numerusform>
            <numerusform>%Ln مباراة للمشاهدة.</numerusform>
            <numerusform>%Ln مباراة للمشاهدة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more game(s) not shown.</source>
        <translation>
            <numerusform>كل المباريات معروضة.</numerusform>
            <numerusform>مباراة أخرى غير معروضة.</numerusform>
            <numerusform>مباراتان أخريان غير معروضتين.</numerusform>
            <numerusform>%Ln مباريات أخرى غير معروضة.</numerusform>
            <numerusform>%Ln مباراة أخرى غير معروضة.</numerusform>
            <numerusform>%Ln مباراة أخرى غير معروضة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>المباريات</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>البطولات</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>المتصدرون</translation>
    </message>
    <message>
        <source>%1 seeks a game of %2.</source>
        <translation>يبحث %1 عن مباراة في %2.</translation>
    </message>
    <message>
        <source>%1 has come in.</source>
        <translation>دخل %1.</translation>
    </message>
    <message>
        <source>Not connected.</source>
        <translation>غير متصل.</translation>
    </message>
    <message>
        <source>Nobody else is here.</source>
        <translation>لا أحد غيرك هنا.</translation>
    </message>
    <message>
        <source>There is no tournament. Set one up, and others can enter it.</source>
        <translation>لا توجد بطولة. أنشئ واحدة ليسجّل فيها الآخرون.</translation>
    </message>
    <message>
        <source>Nobody has played a rated game of this here.</source>
        <translation>لم يلعب أحد هنا مباراة مصنّفة في هذه اللعبة.</translation>
    </message>
    <message>
        <source>No games are open. Create one, and others can join it.</source>
        <translation>لا مباريات مفتوحة. أنشئ واحدة لينضم إليها غيرك.</translation>
    </message>
    <message>
        <source>No games are open. The host&apos;s next public game will appear here.</source>
        <translation>لا مباريات مفتوحة. ستظهر هنا مباراة المضيف العامة التالية.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other player(s) here.</source>
        <translation>
            <numerusform>لا لاعبين آخرين هنا.</numerusform>
            <numerusform>لاعب آخر هنا.</numerusform>
            <numerusform>لاعبان آخران هنا.</numerusform>
            <numerusform>%Ln لاعبين آخرين هنا.</numerusform>
            <numerusform>%Ln لاعبًا آخر هنا.</numerusform>
            <numerusform>%Ln لاعب آخر هنا.</numerusform>
        </translation>
    </message>
    <message>
        <source>This version cannot play that game. %1</source>
        <translation>لا يدعم هذا الإصدار تلك اللعبة. %1</translation>
    </message>
</context>
<context>
    <name>gameverse::MatchClock</name>
    <message>
        <source>%1 +%2</source>
        <extracomment>A clock&apos;s face, and the periods of byo-yomi that are left besides.</extracomment>
        <translation>%1 +%2</translation>
    </message>
</context>
<context>
    <name>gameverse::MatchNarrator</name>
    <message>
        <source>Round %1.</source>
        <translation>الجولة %1.</translation>
    </message>
    <message>
        <source>New game.</source>
        <translation>مباراة جديدة.</translation>
    </message>
    <message>
        <source>%1 is chosen.</source>
        <translation>الاختيار الحالي: %1.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>جارٍ البحث عن تلميح…</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n second(s) left.</source>
        <translation>
            <numerusform>نفد وقت %1.</numerusform>
            <numerusform>بقيت ثانية واحدة لدى %1.</numerusform>
            <numerusform>بقيت ثانيتان لدى %1.</numerusform>
            <numerusform>بقيت %Ln ثوانٍ لدى %1.</numerusform>
            <numerusform>بقيت %Ln ثانية لدى %1.</numerusform>
            <numerusform>بقيت %Ln ثانية لدى %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The engine has failed. Press Enter on the board to choose what to do.</source>
        <translation>تعطّل المحرك. اضغط Enter على الرقعة لتختار ما تفعله.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 is thinking.</source>
        <translation>%1 يفكّر.</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>دور %1.</translation>
    </message>
    <message>
        <source>%1 has %2 and %3.</source>
        <extracomment>A player&apos;s name, then so many minutes, then so many seconds.</extracomment>
        <translation>وقت %1: %2 و%3.</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>صفر دقيقة</numerusform>
            <numerusform>دقيقة واحدة</numerusform>
            <numerusform>دقيقتان</numerusform>
            <numerusform>%Ln دقائق</numerusform>
            <numerusform>%Ln دقيقة</numerusform>
            <numerusform>%Ln دقيقة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>صفر ثانية</numerusform>
            <numerusform>ثانية واحدة</numerusform>
            <numerusform>ثانيتان</numerusform>
            <numerusform>%Ln ثوانٍ</numerusform>
            <numerusform>%Ln ثانية</numerusform>
            <numerusform>%Ln ثانية</numerusform>
        </translation>
    </message>
    <message>
        <source>Your side: %1.</source>
        <translation>جانبك: %1.</translation>
    </message>
    <message>
        <source>This match has no clocks.</source>
        <translation>ليس في هذه المباراة ساعات.</translation>
    </message>
    <message numerus="yes">
        <source>Then %n period(s) of byo-yomi.</source>
        <translation>
            <numerusform>ولا فترات بيويومي بعدها.</numerusform>
            <numerusform>ثم فترة بيويومي واحدة.</numerusform>
            <numerusform>ثم فترتا بيويومي.</numerusform>
            <numerusform>ثم %Ln فترات بيويومي.</numerusform>
            <numerusform>ثم %Ln فترة بيويومي.</numerusform>
            <numerusform>ثم %Ln فترة بيويومي.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::MatchPresenter</name>
    <message>
        <source>%1 · Round %2</source>
        <translation>%1 · الجولة %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n drawn</source>
        <translation>
            <numerusform>%1 · بلا تعادل</numerusform>
            <numerusform>%1 · تعادل واحد</numerusform>
            <numerusform>%1 · تعادلان</numerusform>
            <numerusform>%1 · %Ln تعادلات</numerusform>
            <numerusform>%1 · %Ln تعادلًا</numerusform>
            <numerusform>%1 · %Ln تعادل</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 goes to the answers.</source>
        <translation>ينقلك %1 إلى الردود.</translation>
    </message>
    <message>
        <source>This match has no hints, and so no estimate of the score.</source>
        <translation>لا تلميحات في هذه المباراة، ولذلك لا تقدير للنتيجة.</translation>
    </message>
    <message>
        <source>Earlier positions would give the marks away.</source>
        <translation>الوضعيات السابقة تكشف العلامات.</translation>
    </message>
    <message>
        <source>This is the present position.</source>
        <translation>هذه هي الوضعية الحالية.</translation>
    </message>
    <message>
        <source>The premove is not legal now.</source>
        <translation>النقلة المسبقة غير قانونية الآن.</translation>
    </message>
</context>
<context>
    <name>gameverse::MatchRecorder</name>
    <message>
        <source>Saved to the scores of %1.</source>
        <translation>تم الحفظ في نتائج %1.</translation>
    </message>
    <message>
        <source>Saved to the history of %1.</source>
        <translation>تم الحفظ في سجل %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) not saved. %1</source>
        <translation>
            <numerusform>لا مباريات غير محفوظة. %1</numerusform>
            <numerusform>تعذّر حفظ مباراة واحدة. %1</numerusform>
            <numerusform>تعذّر حفظ مباراتين. %1</numerusform>
            <numerusform>تعذّر حفظ %Ln مباريات. %1</numerusform>
            <numerusform>تعذّر حفظ %Ln مباراة. %1</numerusform>
            <numerusform>تعذّر حفظ %Ln مباراة. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>جارٍ الحفظ…</translation>
    </message>
    <message>
        <source>Save to %1</source>
        <translation>حفظ في سجل %1</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>إعادة المحاولة</translation>
    </message>
    <message>
        <source>Saved to the tournament.</source>
        <translation>تم الحفظ في البطولة.</translation>
    </message>
    <message>
        <source>No profile played, so it is in nobody&apos;s history.</source>
        <translation>لم يلعب أي ملف شخصي، فلا تُسجّل لأحد.</translation>
    </message>
</context>
<context>
    <name>gameverse::MenuModel</name>
    <message>
        <source>Your data is still being opened.</source>
        <translation>ما زال فتح بياناتك جاريًا.</translation>
    </message>
    <message>
        <source>Welcome, %1.</source>
        <translation>مرحبًا يا %1.</translation>
    </message>
    <message>
        <source>%1 continues your match of %2.</source>
        <translation>اضغط %1 لمتابعة مباراتك في %2.</translation>
    </message>
    <message>
        <source>Welcome. Beside the menu you can give your name, or pick a game.</source>
        <translation>مرحبًا. بجانب القائمة يمكنك إدخال اسمك أو اختيار لعبة.</translation>
    </message>
</context>
<context>
    <name>gameverse::MoveBox</name>
    <message>
        <source>“%1” is not a move or a command. Did you mean %2?</source>
        <translation>«%1» ليست نقلة ولا أمرًا. هل تقصد %2؟</translation>
    </message>
    <message>
        <source>“%1” is not a command. Type help for a list.</source>
        <translation>«%1» ليست أمرًا. اكتب مساعدة لعرض القائمة.</translation>
    </message>
    <message>
        <source>“%1” is not a move or a command. Type help for a list.</source>
        <translation>«%1» ليست نقلة ولا أمرًا. اكتب مساعدة لعرض القائمة.</translation>
    </message>
    <message>
        <source>“%1” does not apply here. Type help for a list.</source>
        <translation>الأمر «%1» غير متاح هنا. اكتب مساعدة لعرض القائمة.</translation>
    </message>
    <message>
        <source>Name a place after it, as in “%1 %2”.</source>
        <translation>اذكر موضعًا بعده، مثل «%1 %2».</translation>
    </message>
    <message>
        <source>Type “%1” with nothing after it.</source>
        <translation>اكتب «%1» دون شيء بعدها.</translation>
    </message>
    <message>
        <source>Go to the cell, row or column that you name after it</source>
        <translation>الانتقال إلى الخانة أو الصف أو العمود الذي تذكره بعده</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1: Where are they?</source>
        <translation>%1: أين هي؟</translation>
    </message>
</context>
<context>
    <name>gameverse::NearbyFinder</name>
    <message>
        <source>This computer is on no local network.</source>
        <translation>هذا الحاسوب غير متصل بشبكة محلية.</translation>
    </message>
    <message>
        <source>Nearby games cannot be listened for: %1.</source>
        <translation>يتعذّر البحث عن مباريات قريبة: %1.</translation>
    </message>
</context>
<context>
    <name>gameverse::NearbyModel</name>
    <message>
        <source>Host</source>
        <translation>المضيف</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>No game is announced yet. A host must choose Nearby under Listing.</source>
        <translation>لم يُعلَن عن مباراة بعد. على المضيف أن يختار «قريبة» في «الظهور».</translation>
    </message>
    <message>
        <source>Join: %1. %2 At %3.</source>
        <extracomment>The host, sentences on the game, and the host&apos;s address.</extracomment>
        <translation>انضمام: %1. %2 على %3.</translation>
    </message>
    <message>
        <source>%1 offers %2.</source>
        <translation>مباراة جديدة من %1: %2.</translation>
    </message>
    <message>
        <source>Listening for games on your network…</source>
        <translation>جارٍ البحث عن مباريات في شبكتك…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) nearby.</source>
        <translation>
            <numerusform>لا مباريات قريبة.</numerusform>
            <numerusform>مباراة قريبة واحدة.</numerusform>
            <numerusform>مباراتان قريبتان.</numerusform>
            <numerusform>%Ln مباريات قريبة.</numerusform>
            <numerusform>%Ln مباراة قريبة.</numerusform>
            <numerusform>%Ln مباراة قريبة.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::NewGameModel</name>
    <message>
        <source>Public</source>
        <translation>عامة</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>خاصة</translation>
    </message>
    <message>
        <source>By lot</source>
        <translation>بالقرعة</translation>
    </message>
    <message>
        <source>%1 (this computer only)</source>
        <translation>%1 (هذا الحاسوب فقط)</translation>
    </message>
    <message>
        <source>A port is a number up to 65535. Leave it empty for any that is free.</source>
        <translation>المنفذ رقم لا يتجاوز 65535. اتركه فارغًا لاستخدام أي منفذ متاح.</translation>
    </message>
    <message>
        <source>Nearby</source>
        <translation>قريبة</translation>
    </message>
</context>
<context>
    <name>gameverse::NewServerTournamentModel</name>
    <message numerus="yes">
        <source>In %Ln minute(s)</source>
        <translation>
            <numerusform>بعد %Ln دقيقة</numerusform>
            <numerusform>بعد دقيقة واحدة</numerusform>
            <numerusform>بعد دقيقتين</numerusform>
            <numerusform>بعد %Ln دقائق</numerusform>
            <numerusform>بعد %Ln دقيقة</numerusform>
            <numerusform>بعد %Ln دقيقة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::NewTournamentModel</name>
    <message>
        <source>Player %1</source>
        <translation>اللاعب %1</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>الحاسوب</translation>
    </message>
    <message numerus="yes">
        <source>There will be %n round(s).</source>
        <translation>
            <numerusform>لن تكون فيها جولات.</numerusform>
            <numerusform>ستكون فيها جولة واحدة.</numerusform>
            <numerusform>ستكون فيها جولتان.</numerusform>
            <numerusform>ستكون فيها %Ln جولات.</numerusform>
            <numerusform>ستكون فيها %Ln جولة.</numerusform>
            <numerusform>ستكون فيها %Ln جولة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each round is of the next game in the list. Seeds go by the ratings in the first game, and equal ones by lot. There are no hints and no undo. In a game that has no Beginner or Master, Easy or Hard plays for it.</source>
        <translation>لكل جولة اللعبة التالية في القائمة. الترتيب الأولي بحسب التصنيف في اللعبة الأولى، وبالقرعة عند التساوي. لا تلميحات ولا تراجع. وفي اللعبة التي ليس فيها مبتدئ أو أستاذ يلعب سهل أو صعب بدلًا منه.</translation>
    </message>
    <message numerus="yes">
        <source>With %n round(s), there is no room for more games than that.</source>
        <translation>
            <numerusform>بلا جولات لا مكان لأي لعبة.</numerusform>
            <numerusform>بجولة واحدة لا مكان لألعاب أكثر من ذلك.</numerusform>
            <numerusform>بجولتين لا مكان لألعاب أكثر من ذلك.</numerusform>
            <numerusform>مع %Ln جولات لا مكان لألعاب أكثر من ذلك.</numerusform>
            <numerusform>مع %Ln جولة لا مكان لألعاب أكثر من ذلك.</numerusform>
            <numerusform>مع %Ln جولة لا مكان لألعاب أكثر من ذلك.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::OnlineDictionary</name>
    <message>
        <source>The dictionary&apos;s address is not valid.</source>
        <translation>عنوان القاموس غير صالح.</translation>
    </message>
    <message>
        <source>The dictionary did not answer in time.</source>
        <translation>لم يردّ القاموس في الوقت المحدد.</translation>
    </message>
    <message>
        <source>The dictionary could not be reached.</source>
        <translation>تعذّر الوصول إلى القاموس.</translation>
    </message>
    <message>
        <source>The dictionary&apos;s answer could not be read.</source>
        <translation>تعذّرت قراءة ردّ القاموس.</translation>
    </message>
    <message>
        <source>The dictionary answered with status %1.</source>
        <translation>ردّ القاموس برمز الحالة %1.</translation>
    </message>
</context>
<context>
    <name>gameverse::OnlinePlay</name>
    <message>
        <source>Connected.</source>
        <translation>تم الاتصال.</translation>
    </message>
    <message>
        <source>The connection is back.</source>
        <translation>عاد الاتصال.</translation>
    </message>
    <message>
        <source>The game is cancelled.</source>
        <translation>أُلغيت المباراة.</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>جارٍ الاتصال بالعنوان %1…</translation>
    </message>
    <message>
        <source>There is no connection to %1. Trying again…</source>
        <translation>لا اتصال بالعنوان %1. تجري إعادة المحاولة…</translation>
    </message>
    <message>
        <source>Waiting for the referee…</source>
        <translation>في انتظار الحكم…</translation>
    </message>
    <message>
        <source>The server has forgotten you.</source>
        <translation>نسيك الخادم.</translation>
    </message>
</context>
<context>
    <name>gameverse::OnlineSession</name>
    <message>
        <source>The connection is back.</source>
        <translation>عاد الاتصال.</translation>
    </message>
    <message>
        <source>%1 is back.</source>
        <translation>عاد اتصال %1.</translation>
    </message>
    <message>
        <source>You have offered a draw.</source>
        <translation>لقد عرضت التعادل.</translation>
    </message>
    <message>
        <source>%1 offers a draw. Do you accept?</source>
        <translation>عرض تعادل من %1. هل تقبل؟</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>عرض تعادل من %1.</translation>
    </message>
    <message>
        <source>There can be no rematch.</source>
        <translation>لا يمكن لعب مباراة أخرى.</translation>
    </message>
    <message>
        <source>Game over.</source>
        <translation>انتهت المباراة.</translation>
    </message>
    <message>
        <source>You are only watching.</source>
        <translation>أنت تشاهد فقط.</translation>
    </message>
    <message>
        <source>Your move is on its way.</source>
        <translation>جارٍ إرسال نقلتك.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>غادر خصمك (%1).</translation>
    </message>
    <message>
        <source>%1 cannot be reached.</source>
        <translation>يتعذّر الوصول إلى %1.</translation>
    </message>
    <message>
        <source>Waiting for %1 to accept a rematch.</source>
        <translation>في انتظار موافقة %1 على مباراة أخرى.</translation>
    </message>
    <message>
        <source>%1 would like a rematch.</source>
        <translation>وصلك من %1 طلب لمباراة أخرى.</translation>
    </message>
    <message numerus="yes">
        <source>The connection to the referee is lost. Trying again for %n more second(s).</source>
        <translation>
            <numerusform>انقطع الاتصال بالحكم. انتهت مهلة المحاولة.</numerusform>
            <numerusform>انقطع الاتصال بالحكم. تستمر المحاولة ثانية أخرى.</numerusform>
            <numerusform>انقطع الاتصال بالحكم. تستمر المحاولة ثانيتين أخريين.</numerusform>
            <numerusform>انقطع الاتصال بالحكم. تستمر المحاولة %Ln ثوانٍ أخرى.</numerusform>
            <numerusform>انقطع الاتصال بالحكم. تستمر المحاولة %Ln ثانية أخرى.</numerusform>
            <numerusform>انقطع الاتصال بالحكم. تستمر المحاولة %Ln ثانية أخرى.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has lost the connection, and has %n second(s) to come back.</source>
        <translation>
            <numerusform>انقطع اتصال %1، وانتهت مهلة العودة.</numerusform>
            <numerusform>انقطع اتصال %1، ومهلة العودة ثانية واحدة.</numerusform>
            <numerusform>انقطع اتصال %1، ومهلة العودة ثانيتان.</numerusform>
            <numerusform>انقطع اتصال %1، ومهلة العودة %Ln ثوانٍ.</numerusform>
            <numerusform>انقطع اتصال %1، ومهلة العودة %Ln ثانية.</numerusform>
            <numerusform>انقطع اتصال %1، ومهلة العودة %Ln ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have asked to take your move back.</source>
        <translation>طلبت التراجع عن نقلتك.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back. Do you allow it?</source>
        <translation>يطلب %1 التراجع عن نقلة. هل تسمح بذلك؟</translation>
    </message>
    <message>
        <source>Allow It</source>
        <translation>السماح</translation>
    </message>
    <message>
        <source>The move stands.</source>
        <translation>تبقى النقلة.</translation>
    </message>
    <message>
        <source>A network match has no hints.</source>
        <translation>لا تلميحات في مباريات الشبكة.</translation>
    </message>
    <message>
        <source>A rated game has no takebacks.</source>
        <translation>لا تراجع في المباراة المصنّفة.</translation>
    </message>
    <message>
        <source>The other player&apos;s program or the referee has no takebacks.</source>
        <translation>برنامج اللاعب الآخر أو الحَكَم لا يدعم التراجع.</translation>
    </message>
    <message>
        <source>That cannot be sent, as there is no connection.</source>
        <translation>يتعذّر إرسال ذلك لعدم وجود اتصال.</translation>
    </message>
    <message>
        <source>A request for a takeback waits for its answer.</source>
        <translation>هناك طلب تراجع ينتظر الرد.</translation>
    </message>
</context>
<context>
    <name>gameverse::OpenFileModel</name>
    <message>
        <source>%1 was not opened. %2</source>
        <translation>لم يُفتح الملف %1. %2</translation>
    </message>
</context>
<context>
    <name>gameverse::PackLibrary</name>
    <message>
        <source>The pack %1 has been removed.</source>
        <translation>أُزيلت الحزمة %1.</translation>
    </message>
    <message>
        <source>The pack %1 cannot be used. %2</source>
        <translation>يتعذّر استخدام الحزمة %1. %2</translation>
    </message>
</context>
<context>
    <name>gameverse::PackPreviewModel</name>
    <message>
        <source>%1 Right: %2. Wrong: %3.</source>
        <translation>%1 الصحيح: %2. الخطأ: %3.</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>عناوين</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>سؤال</translation>
    </message>
    <message>
        <source>Read as signs</source>
        <translation>قراءتها علاماتٍ</translation>
    </message>
    <message>
        <source>Keep as written</source>
        <translation>إبقاؤها كما كُتبت</translation>
    </message>
    <message>
        <source>%1, such as %2</source>
        <translation>%1، مثل %2</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>الترميز</translation>
    </message>
    <message>
        <source>The first row holds</source>
        <translation>محتوى الصف الأول</translation>
    </message>
    <message>
        <source>HTML codes</source>
        <translation>رموز HTML</translation>
    </message>
    <message>
        <source>If the text looks wrong, choose another encoding.</source>
        <translation>إذا بدا النص غير سليم فاختر ترميزًا آخر.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) can be imported.</source>
        <translation>
            <numerusform>لا أسئلة يمكن استيرادها.</numerusform>
            <numerusform>يمكن استيراد سؤال واحد.</numerusform>
            <numerusform>يمكن استيراد سؤالين.</numerusform>
            <numerusform>يمكن استيراد %Ln أسئلة.</numerusform>
            <numerusform>يمكن استيراد %Ln سؤالًا.</numerusform>
            <numerusform>يمكن استيراد %Ln سؤال.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) cannot be read.</source>
        <translation>
            <numerusform>لا صفوف تتعذر قراءتها.</numerusform>
            <numerusform>تتعذر قراءة صف واحد.</numerusform>
            <numerusform>تتعذر قراءة صفّين.</numerusform>
            <numerusform>تتعذر قراءة %Ln صفوف.</numerusform>
            <numerusform>تتعذر قراءة %Ln صفًا.</numerusform>
            <numerusform>تتعذر قراءة %Ln صف.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say what each column holds, or change the file.</source>
        <translation>حدّد محتوى كل عمود، أو عدّل الملف.</translation>
    </message>
    <message>
        <source>See the notes before you import.</source>
        <translation>اقرأ الملاحظات قبل الاستيراد.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>تجري قراءة %1…</translation>
    </message>
    <message numerus="yes">
        <source>%1 is imported, with %n question(s), and chosen for the next game.</source>
        <translation>
            <numerusform>استُوردت الحزمة %1 بلا أسئلة، واختيرت للمباراة التالية.</numerusform>
            <numerusform>استُوردت الحزمة %1 وفيها سؤال واحد، واختيرت للمباراة التالية.</numerusform>
            <numerusform>استُوردت الحزمة %1 وفيها سؤالان، واختيرت للمباراة التالية.</numerusform>
            <numerusform>استُوردت الحزمة %1 وفيها %Ln أسئلة، واختيرت للمباراة التالية.</numerusform>
            <numerusform>استُوردت الحزمة %1 وفيها %Ln سؤالًا، واختيرت للمباراة التالية.</numerusform>
            <numerusform>استُوردت الحزمة %1 وفيها %Ln سؤال، واختيرت للمباراة التالية.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gameverse::PacksModel</name>
    <message>
        <source>The pack %1 has been removed.</source>
        <translation>أُزيلت الحزمة %1.</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>تالفة</translation>
    </message>
    <message>
        <source>%1. Questions: %2. Categories: %3.</source>
        <translation>%1. الأسئلة: %2. الفئات: %3.</translation>
    </message>
</context>
<context>
    <name>gameverse::PadInput</name>
    <message>
        <source>Gamepads cannot be used: %1</source>
        <translation>يتعذر استخدام أذرع التحكم: %1</translation>
    </message>
    <message>
        <source>%1 brings the keyboard.</source>
        <translation>يُظهر %1 لوحة المفاتيح.</translation>
    </message>
    <message>
        <source>Pad %1 is connected: %2.</source>
        <translation>تم توصيل ذراع التحكم %1: %2.</translation>
    </message>
    <message>
        <source>Pad %1 is disconnected.</source>
        <translation>انفصلت ذراع التحكم %1.</translation>
    </message>
</context>
<context>
    <name>gameverse::PairingModel</name>
    <message>
        <source>Looking for an opponent</source>
        <translation>جارٍ البحث عن خصم</translation>
    </message>
    <message>
        <source>Waiting for your opponent</source>
        <translation>في انتظار خصمك</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>في انتظار %1</translation>
    </message>
    <message>
        <source>The match begins if they accept your challenge.</source>
        <translation>تبدأ المباراة إذا قبل تحدّيك.</translation>
    </message>
    <message numerus="yes">
        <source>You win by forfeit unless they come within %Ln second(s).</source>
        <translation>
            <numerusform>تفوز بالانسحاب إن لم يحضر خلال %Ln ثانية.</numerusform>
            <numerusform>تفوز بالانسحاب إن لم يحضر خلال ثانية واحدة.</numerusform>
            <numerusform>تفوز بالانسحاب إن لم يحضر خلال ثانيتين.</numerusform>
            <numerusform>تفوز بالانسحاب إن لم يحضر خلال %Ln ثوانٍ.</numerusform>
            <numerusform>تفوز بالانسحاب إن لم يحضر خلال %Ln ثانية.</numerusform>
            <numerusform>تفوز بالانسحاب إن لم يحضر خلال %Ln ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>An opponent of any rating will do now.</source>
        <translation>يصلح الآن خصم بأي تصنيف.</translation>
    </message>
    <message>
        <source>An opponent may be up to %1 points from your rating. That widens as you wait.</source>
        <translation>أقصى فرق بين تصنيفك وتصنيف الخصم %1. يتسع ذلك كلما انتظرت.</translation>
    </message>
    <message>
        <source>Stop Looking</source>
        <translation>إيقاف البحث</translation>
    </message>
    <message>
        <source>Cancel Challenge</source>
        <translation>إلغاء التحدي</translation>
    </message>
    <message>
        <source>Back to Tournament</source>
        <translation>العودة إلى البطولة</translation>
    </message>
</context>
<context>
    <name>gameverse::PhraseModel</name>
    <message>
        <source>You say: %1</source>
        <translation>تقول: %1</translation>
    </message>
    <message>
        <source>%1 says: %2</source>
        <translation>يقول %1: %2</translation>
    </message>
</context>
<context>
    <name>gameverse::PingPongSession</name>
    <message>
        <source>Audio Guide practice</source>
        <translation>تدريب على الدليل الصوتي</translation>
    </message>
</context>
<context>
    <name>gameverse::PositionEditor</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>فارغ</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>اللوحة خالية.</translation>
    </message>
</context>
<context>
    <name>gameverse::ProblemModel</name>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطٍّ</translation>
    </message>
    <message>
        <source>Play a Match</source>
        <translation>العب مباراة</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>That is the move that was played. Look for another.</source>
        <translation>هذه هي النقلة التي لُعبت. ابحث عن غيرها.</translation>
    </message>
</context>
<context>
    <name>gameverse::Profiles</name>
    <message>
        <source>Player 1</source>
        <translation>اللاعب ١</translation>
    </message>
    <message>
        <source>%1 is created, and active.</source>
        <translation>أُنشئ الملف الشخصي %1، وهو النشط الآن.</translation>
    </message>
    <message>
        <source>Renamed to %1.</source>
        <translation>تغيّر الاسم إلى %1.</translation>
    </message>
    <message>
        <source>%1 is active.</source>
        <translation>الملف الشخصي النشط: %1.</translation>
    </message>
    <message>
        <source>%1 is deleted. %2 is active.</source>
        <translation>حُذف الملف الشخصي %1. النشط الآن: %2.</translation>
    </message>
</context>
<context>
    <name>gameverse::Readout</name>
    <message>
        <source>%3 %L1 of %L2</source>
        <extracomment>A line of a long answer, its number, and how many there are.</extracomment>
        <translation>%3 %L1 من %L2</translation>
    </message>
</context>
<context>
    <name>gameverse::Referee</name>
    <message>
        <source>Port %1 of %2 cannot be opened: %3.</source>
        <translation>يتعذّر فتح المنفذ %1 على %2: %3.</translation>
    </message>
</context>
<context>
    <name>gameverse::ReplayModel</name>
    <message>
        <source>No other line parts from this move.</source>
        <translation>لا يتفرّع مسار آخر من هذه النقلة.</translation>
    </message>
    <message>
        <source>This is the main line.</source>
        <translation>هذا هو المسار الرئيسي.</translation>
    </message>
    <message>
        <source>The review found no mistakes.</source>
        <translation>لم تجد المراجعة أخطاء.</translation>
    </message>
    <message>
        <source>The review has no better move to look for here.</source>
        <translation>ليس لدى المراجعة هنا نقلة أفضل تبحث عنها.</translation>
    </message>
</context>
<context>
    <name>gameverse::ReviewModel</name>
    <message>
        <source>The review could not be kept. %1</source>
        <translation>تعذّر حفظ المراجعة. %1</translation>
    </message>
    <message>
        <source>Reviewing: %1% done.</source>
        <translation>المراجعة جارية: اكتمل %1٪.</translation>
    </message>
    <message>
        <source>This line has moves that are not reviewed.</source>
        <translation>في هذا المسار نقلات لم تُراجع.</translation>
    </message>
    <message>
        <source>Review done.</source>
        <translation>انتهت المراجعة.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) could not be judged.</source>
        <translation>
            <numerusform>أمكن تقييم كل النقلات.</numerusform>
            <numerusform>تعذّر تقييم نقلة واحدة.</numerusform>
            <numerusform>تعذّر تقييم نقلتين.</numerusform>
            <numerusform>تعذّر تقييم %Ln نقلات.</numerusform>
            <numerusform>تعذّر تقييم %Ln نقلة.</numerusform>
            <numerusform>تعذّر تقييم %Ln نقلة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>لا أخطاء فادحة</numerusform>
            <numerusform>خطأ فادح واحد</numerusform>
            <numerusform>خطآن فادحان</numerusform>
            <numerusform>%Ln أخطاء فادحة</numerusform>
            <numerusform>%Ln خطأً فادحًا</numerusform>
            <numerusform>%Ln خطأ فادح</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>لا أخطاء</numerusform>
            <numerusform>خطأ واحد</numerusform>
            <numerusform>خطآن</numerusform>
            <numerusform>%Ln أخطاء</numerusform>
            <numerusform>%Ln خطأً</numerusform>
            <numerusform>%Ln خطأ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n inaccurate move(s)</source>
        <translation>
            <numerusform>لا نقلات غير دقيقة</numerusform>
            <numerusform>نقلة واحدة غير دقيقة</numerusform>
            <numerusform>نقلتان غير دقيقتين</numerusform>
            <numerusform>%Ln نقلات غير دقيقة</numerusform>
            <numerusform>%Ln نقلة غير دقيقة</numerusform>
            <numerusform>%Ln نقلة غير دقيقة</numerusform>
        </translation>
    </message>
    <message>
        <source>no mistakes found</source>
        <translation>لم يُعثر على أخطاء</translation>
    </message>
    <message>
        <source>accuracy %1</source>
        <translation>الدقة %1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>gameverse::SaveModel</name>
    <message>
        <source>Type a name for the file.</source>
        <translation>اكتب اسمًا للملف.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>جارٍ الحفظ…</translation>
    </message>
</context>
<context>
    <name>gameverse::ScreenKeyboard</name>
    <message>
        <source>capital %1</source>
        <translation>%1 كبير</translation>
    </message>
    <message>
        <source>Keyboard, on %1.</source>
        <translation>لوحة المفاتيح، عند %1.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Shift</translation>
    </message>
    <message>
        <source>More</source>
        <translation>المزيد</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>مسح</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>لصق</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>كتابة</translation>
    </message>
    <message>
        <source>The next letter is a capital.</source>
        <translation>الحرف التالي كبير.</translation>
    </message>
    <message>
        <source>Small letters.</source>
        <translation>حروف صغيرة.</translation>
    </message>
    <message>
        <source>Latin letters.</source>
        <translation>حروف لاتينية.</translation>
    </message>
    <message>
        <source>Accents and signs.</source>
        <translation>حروف معلَّمة ورموز.</translation>
    </message>
    <message>
        <source>Arabic letters.</source>
        <translation>حروف عربية.</translation>
    </message>
    <message>
        <source>The keyboard is closed.</source>
        <translation>أُغلقت لوحة المفاتيح.</translation>
    </message>
</context>
<context>
    <name>gameverse::SeatChoice</name>
    <message>
        <source>Guest</source>
        <translation>ضيف</translation>
    </message>
</context>
<context>
    <name>gameverse::SeekModel</name>
    <message>
        <source>No other</source>
        <translation>لا شيء آخر</translation>
    </message>
</context>
<context>
    <name>gameverse::ServerTournamentModel</name>
    <message>
        <source>It starts at its time, or as soon as it is full, and needs three players. Every game is rated. You have two minutes to come to each of your games, and as long for your first move. Whoever does not come forfeits, and is withdrawn.</source>
        <translation>تبدأ في موعدها أو حين تكتمل، وتحتاج إلى ثلاثة لاعبين. كل المباريات مصنّفة. لديك دقيقتان لحضور كل مباراة، ومثلهما لنقلتك الأولى. من لا يحضر يخسر ويُعدّ منسحبًا.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>المباريات</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>المخطط</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>الرمز</translation>
    </message>
    <message>
        <source>Waiting for the server…</source>
        <translation>في انتظار الخادم…</translation>
    </message>
    <message>
        <source>The tournament is cancelled, as too few have entered.</source>
        <translation>أُلغيت البطولة لقلة المسجّلين.</translation>
    </message>
    <message>
        <source>Places taken: %1 of %2.</source>
        <translation>المقاعد المشغولة: %1 من %2.</translation>
    </message>
    <message>
        <source>You have entered.</source>
        <translation>أنت مسجّل.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>You will be called for your next game.</source>
        <translation>ستُدعى إلى مباراتك التالية.</translation>
    </message>
    <message>
        <source>You are out of the tournament.</source>
        <translation>خرجت من البطولة.</translation>
    </message>
    <message numerus="yes">
        <source>You have %Ln second(s) to come.</source>
        <translation>
            <numerusform>احضر خلال %Ln ثانية.</numerusform>
            <numerusform>احضر خلال ثانية واحدة.</numerusform>
            <numerusform>احضر خلال ثانيتين.</numerusform>
            <numerusform>احضر خلال %Ln ثوانٍ.</numerusform>
            <numerusform>احضر خلال %Ln ثانية.</numerusform>
            <numerusform>احضر خلال %Ln ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>تسجيل</translation>
    </message>
    <message>
        <source>Back to Lobby</source>
        <translation>العودة إلى الردهة</translation>
    </message>
</context>
<context>
    <name>gameverse::Session</name>
    <message>
        <source>The match is kept for later.</source>
        <translation>حُفظت المباراة لوقت لاحق.</translation>
    </message>
    <message>
        <source>The match is discarded.</source>
        <translation>أُلغيت المباراة.</translation>
    </message>
</context>
<context>
    <name>gameverse::SessionKeeper</name>
    <message>
        <source>This match has gone on in another copy of the program. If you play on here, both are kept.</source>
        <translation>استمرت هذه المباراة في نسخة أخرى من البرنامج. إن تابعت اللعب هنا حُفظت المباراتان.</translation>
    </message>
</context>
<context>
    <name>gameverse::SetAsideModel</name>
    <message>
        <source>Loading…</source>
        <translation>جارٍ التحميل…</translation>
    </message>
    <message>
        <source>No match has been set aside.</source>
        <translation>لم تُنحَّ أي مباراة.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>المباراة</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>آخر لعب</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>السبب</translation>
    </message>
    <message>
        <source>It is sound, and waits behind another match of that game.</source>
        <translation>سليمة، وتنتظر خلف مباراة أخرى من اللعبة نفسها.</translation>
    </message>
    <message>
        <source>%1, last played %2. %3</source>
        <translation>%1، آخر لعب في %2. %3</translation>
    </message>
    <message>
        <source>Make %1 the active profile first.</source>
        <translation>اجعل %1 الملف النشط أولًا.</translation>
    </message>
    <message>
        <source>This version does not have that game.</source>
        <translation>هذه اللعبة ليست في هذا الإصدار.</translation>
    </message>
    <message>
        <source>No move of that match can be read. It can still be exported.</source>
        <translation>لا يمكن قراءة أي نقلة من تلك المباراة. ما زال تصديرها ممكنًا.</translation>
    </message>
    <message numerus="yes">
        <source>Its last %n step(s) could not be recovered.</source>
        <translation>
            <numerusform>استُعيدت كل خطواتها.</numerusform>
            <numerusform>تعذّرت استعادة خطوتها الأخيرة.</numerusform>
            <numerusform>تعذّرت استعادة آخر خطوتين منها.</numerusform>
            <numerusform>تعذّرت استعادة آخر %Ln خطوات منها.</numerusform>
            <numerusform>تعذّرت استعادة آخر %Ln خطوة منها.</numerusform>
            <numerusform>تعذّرت استعادة آخر %Ln خطوة منها.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set-aside match of %1.json</source>
        <translation>مباراة منحّاة في %1.json</translation>
    </message>
    <message>
        <source>The match is written to %1.</source>
        <translation>كُتبت المباراة في %1.</translation>
    </message>
    <message>
        <source>The match is deleted.</source>
        <translation>حُذفت المباراة.</translation>
    </message>
</context>
<context>
    <name>gameverse::Settings</name>
    <message>
        <source>Master Volume</source>
        <translation>الصوت العام</translation>
    </message>
    <message>
        <source>UI Volume</source>
        <translation>صوت الواجهة</translation>
    </message>
    <message>
        <source>Gameplay Volume</source>
        <translation>صوت اللعب</translation>
    </message>
    <message>
        <source>Achievement Volume</source>
        <translation>صوت الإنجازات</translation>
    </message>
    <message>
        <source>Mute All</source>
        <translation>كتم الكل</translation>
    </message>
    <message>
        <source>Reduced Motion</source>
        <translation>تقليل الحركة</translation>
    </message>
    <message>
        <source>Audio Guide</source>
        <translation>الدليل الصوتي</translation>
    </message>
    <message>
        <source>Online Dictionary</source>
        <translation>قاموس الإنترنت</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>المظهر</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>داكن</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>فاتح</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>تباين عالٍ</translation>
    </message>
    <message>
        <source>Text Size</source>
        <translation>حجم النص</translation>
    </message>
    <message>
        <source>Announcements</source>
        <translation>التنبيهات</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>كاملة</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>موجزة</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>الأعمدة</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>حروف</translation>
    </message>
    <message>
        <source>NATO words</source>
        <translation>أبجدية الناتو</translation>
    </message>
    <message>
        <source>System</source>
        <translation>النظام</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>The address is unchanged: it must be a web address that begins with http:// or https://.</source>
        <translation>لم يتغيّر العنوان: يجب أن يكون عنوان ويب يبدأ بـ ⁨http://⁩ أو ⁨https://⁩.</translation>
    </message>
    <message>
        <source>The stored %1 is not valid, so its default applies.</source>
        <translation>القيمة المحفوظة للإعداد «%1» غير صالحة، لذا تُستخدم القيمة الافتراضية.</translation>
    </message>
    <message>
        <source>Your changes apply, but are not saved.</source>
        <translation>تغييراتك سارية، لكنها غير محفوظة.</translation>
    </message>
    <message>
        <source>Large Board</source>
        <translation>رقعة كبيرة</translation>
    </message>
    <message>
        <source>Built-in Speech</source>
        <translation>النطق المدمج</translation>
    </message>
    <message>
        <source>Speech Rate</source>
        <translation>سرعة النطق</translation>
    </message>
    <message>
        <source>Mute Phrases</source>
        <translation>كتم العبارات</translation>
    </message>
    <message>
        <source>Board Colours</source>
        <translation>ألوان اللوحة</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>خشب</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>أخضر</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>أزرق</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>حجر</translation>
    </message>
</context>
<context>
    <name>gameverse::SettingsModel</name>
    <message>
        <source>The settings are back at their defaults.</source>
        <translation>عادت الإعدادات إلى قيمها الافتراضية.</translation>
    </message>
    <message>
        <source>The address is saved.</source>
        <translation>حُفظ العنوان.</translation>
    </message>
</context>
<context>
    <name>gameverse::SetupModel</name>
    <message>
        <source>Player 2</source>
        <translation>اللاعب ٢</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ضيف</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>الحاسوب</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>النوع</translation>
    </message>
    <message>
        <source>Its rating is tied to Stockfish&apos;s Elo levels.</source>
        <translation>تصنيفه مرتبط بمستويات Elo في Stockfish.</translation>
    </message>
    <message>
        <source>Its rating is on our own scale, where random moves have 400.</source>
        <translation>تصنيفه على مقياسنا الخاص، وفيه ينال اللعب العشوائي ٤٠٠.</translation>
    </message>
    <message>
        <source>Match My Level</source>
        <translation>على قدر مستواي</translation>
    </message>
    <message>
        <source>By lot</source>
        <translation>بالقرعة</translation>
    </message>
    <message>
        <source>Match My Level chose it, from your rated matches, as the nearest to an even game.</source>
        <translation>بحسب مبارياتك المصنّفة، هذا أقرب مستوى إلى مباراة متكافئة.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>آخر</translation>
    </message>
</context>
<context>
    <name>gameverse::SoloSession</name>
    <message>
        <source>A practice is not ranked.</source>
        <translation>لا يدخل التدريب في الترتيب.</translation>
    </message>
    <message>
        <source>That is your best.</source>
        <translation>هذه أفضل نتائجك.</translation>
    </message>
    <message>
        <source>That is number %1 in your top ten.</source>
        <translation>هذه النتيجة في المرتبة %1 بين أفضل عشر نتائج لك.</translation>
    </message>
    <message>
        <source>Retry %1</source>
        <translation>إعادة %1</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>Lesson in playing by ear</source>
        <translation>درس في اللعب بالسمع</translation>
    </message>
</context>
<context>
    <name>gameverse::SoloSetup</name>
    <message>
        <source>Pace</source>
        <translation>الإيقاع</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>نتائجي</translation>
    </message>
    <message>
        <source>Household</source>
        <translation>أهل البيت</translation>
    </message>
</context>
<context>
    <name>gameverse::StallWatch</name>
    <message numerus="yes">
        <source>Make your first move within %Ln second(s), or you lose.</source>
        <translation>
            <numerusform>العب نقلتك الأولى خلال %Ln ثانية وإلا خسرت.</numerusform>
            <numerusform>العب نقلتك الأولى خلال ثانية واحدة وإلا خسرت.</numerusform>
            <numerusform>العب نقلتك الأولى خلال ثانيتين وإلا خسرت.</numerusform>
            <numerusform>العب نقلتك الأولى خلال %Ln ثوانٍ وإلا خسرت.</numerusform>
            <numerusform>العب نقلتك الأولى خلال %Ln ثانية وإلا خسرت.</numerusform>
            <numerusform>العب نقلتك الأولى خلال %Ln ثانية وإلا خسرت.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move within %Ln second(s), or %1 may claim the game.</source>
        <translation>
            <numerusform>العب خلال %Ln ثانية وإلا حقّ لـ%1 المطالبة بالفوز.</numerusform>
            <numerusform>العب خلال ثانية واحدة وإلا حقّ لـ%1 المطالبة بالفوز.</numerusform>
            <numerusform>العب خلال ثانيتين وإلا حقّ لـ%1 المطالبة بالفوز.</numerusform>
            <numerusform>العب خلال %Ln ثوانٍ وإلا حقّ لـ%1 المطالبة بالفوز.</numerusform>
            <numerusform>العب خلال %Ln ثانية وإلا حقّ لـ%1 المطالبة بالفوز.</numerusform>
            <numerusform>العب خلال %Ln ثانية وإلا حقّ لـ%1 المطالبة بالفوز.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move now: %1 may claim the game.</source>
        <translation>العب الآن: يحق لـ%1 المطالبة بالفوز.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is warned, and has %Ln second(s) to move.</source>
        <translation>
            <numerusform>أُنذر %1، وعليه أن يلعب خلال %Ln ثانية.</numerusform>
            <numerusform>أُنذر %1، وعليه أن يلعب خلال ثانية واحدة.</numerusform>
            <numerusform>أُنذر %1، وعليه أن يلعب خلال ثانيتين.</numerusform>
            <numerusform>أُنذر %1، وعليه أن يلعب خلال %Ln ثوانٍ.</numerusform>
            <numerusform>أُنذر %1، وعليه أن يلعب خلال %Ln ثانية.</numerusform>
            <numerusform>أُنذر %1، وعليه أن يلعب خلال %Ln ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has still not moved. %2 claims the game.</source>
        <translation>لم يلعب %1 بعد. اضغط %2 للمطالبة بالفوز.</translation>
    </message>
    <message>
        <source>%1 has not moved for a while. %2 gives a warning.</source>
        <translation>لم يلعب %1 منذ مدة. اضغط %2 لإنذاره.</translation>
    </message>
    <message>
        <source>Once both have moved, a player who takes three minutes can be warned.</source>
        <translation>بعد أن يلعب الطرفان يمكن إنذار من يستغرق ثلاث دقائق.</translation>
    </message>
    <message numerus="yes">
        <source>You can warn %1 in %Ln second(s).</source>
        <translation>
            <numerusform>يمكنك إنذار %1 بعد %Ln ثانية.</numerusform>
            <numerusform>يمكنك إنذار %1 بعد ثانية واحدة.</numerusform>
            <numerusform>يمكنك إنذار %1 بعد ثانيتين.</numerusform>
            <numerusform>يمكنك إنذار %1 بعد %Ln ثوانٍ.</numerusform>
            <numerusform>يمكنك إنذار %1 بعد %Ln ثانية.</numerusform>
            <numerusform>يمكنك إنذار %1 بعد %Ln ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>مطالبة</translation>
    </message>
    <message>
        <source>Warn</source>
        <translation>إنذار</translation>
    </message>
</context>
<context>
    <name>gameverse::StatisticsModel</name>
    <message>
        <source>A game for one player counts towards no win rate or streak.</source>
        <translation>لا تُحتسب ألعاب اللاعب الواحد في نسبة الفوز ولا في سلسلة الانتصارات.</translation>
    </message>
    <message>
        <source>Newest first: %1.</source>
        <translation>الأحدث أولًا: %1.</translation>
    </message>
</context>
<context>
    <name>gameverse::StoredKeymap</name>
    <message>
        <source>The stored keys and buttons are not valid, so the defaults apply.</source>
        <translation>المفاتيح والأزرار المحفوظة غير صالحة، لذا تُستخدم القيم الافتراضية.</translation>
    </message>
</context>
<context>
    <name>gameverse::StudyModel</name>
    <message>
        <source>Your puzzle rating is %1.</source>
        <translation>تصنيفك في الألغاز %1.</translation>
    </message>
    <message>
        <source>Solved: %1 of %2.</source>
        <translation>المحلول: %1 من %2.</translation>
    </message>
    <message>
        <source>You have solved it. There is another tomorrow.</source>
        <translation>لقد حللته. غدًا لغز آخر.</translation>
    </message>
    <message>
        <source>The same one for everyone.</source>
        <translation>اللغز نفسه للجميع.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) from your reviews to put right.</source>
        <translation>
            <numerusform>لا أخطاء من مراجعاتك تنتظر التصحيح.</numerusform>
            <numerusform>خطأ واحد من مراجعاتك ينتظر التصحيح.</numerusform>
            <numerusform>خطآن من مراجعاتك ينتظران التصحيح.</numerusform>
            <numerusform>%Ln أخطاء من مراجعاتك تنتظر التصحيح.</numerusform>
            <numerusform>%Ln خطأً من مراجعاتك ينتظر التصحيح.</numerusform>
            <numerusform>%Ln خطأ من مراجعاتك ينتظر التصحيح.</numerusform>
        </translation>
    </message>
    <message>
        <source>Review a match of yours, and its mistakes come here.</source>
        <translation>راجع إحدى مبارياتك فتظهر أخطاؤها هنا.</translation>
    </message>
</context>
<context>
    <name>gameverse::SubwordsNarrator</name>
    <message>
        <source>Score: %1.</source>
        <translation>النقاط: %1.</translation>
    </message>
    <message>
        <source>%1 is looking for words in &quot;%2&quot;.</source>
        <translation>%1 يبحث عن كلمات في «%2».</translation>
    </message>
    <message>
        <source>The root is %1: %2.</source>
        <translation>الكلمة الأم هي %1: %2.</translation>
    </message>
    <message>
        <source>%1 · Round %2</source>
        <translation>%1 · الجولة %2</translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation>دور %1</translation>
    </message>
    <message>
        <source>This round has a new root.</source>
        <translation>لهذه الجولة كلمة أم جديدة.</translation>
    </message>
    <message>
        <source>The words that have been claimed are locked out.</source>
        <translation>الكلمات التي سبق أخذها محجوزة.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n second(s) from when the letters appear.</source>
        <translation>
            <numerusform>ليس لديك وقت بعد ظهور الحروف.</numerusform>
            <numerusform>لديك ثانية واحدة من لحظة ظهور الحروف.</numerusform>
            <numerusform>لديك ثانيتان من لحظة ظهور الحروف.</numerusform>
            <numerusform>لديك %Ln ثوانٍ من لحظة ظهور الحروف.</numerusform>
            <numerusform>لديك %Ln ثانية من لحظة ظهور الحروف.</numerusform>
            <numerusform>لديك %Ln ثانية من لحظة ظهور الحروف.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press %1 to type a word.</source>
        <translation>اضغط %1 لكتابة كلمة.</translation>
    </message>
    <message>
        <source>Type or tap a word, and press Enter.</source>
        <translation>اكتب كلمة أو المس حروفها، ثم اضغط Enter.</translation>
    </message>
    <message>
        <source>Take as long as you like, then press End Turn or %1.</source>
        <translation>خذ ما شئت من الوقت، ثم اضغط «إنهاء الدور» أو %1.</translation>
    </message>
</context>
<context>
    <name>gameverse::SubwordsSession</name>
    <message numerus="yes">
        <source>%n second(s) left.</source>
        <translation>
            <numerusform>لم يبقَ وقت.</numerusform>
            <numerusform>بقيت ثانية واحدة.</numerusform>
            <numerusform>بقيت ثانيتان.</numerusform>
            <numerusform>بقيت %Ln ثوانٍ.</numerusform>
            <numerusform>بقيت %Ln ثانية.</numerusform>
            <numerusform>بقيت %Ln ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>انتهى الوقت.</translation>
    </message>
    <message>
        <source>Cleared.</source>
        <translation>مُسحت الكلمة.</translation>
    </message>
    <message>
        <source>Checking &quot;%1&quot;…</source>
        <translation>جارٍ التحقق من «%1»…</translation>
    </message>
    <message>
        <source>Could not check &quot;%1&quot;. %2</source>
        <translation>تعذّر التحقق من «%1». %2</translation>
    </message>
    <message>
        <source>Typed: %1.</source>
        <translation>كتبت: %1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>gameverse::Synthesizer</name>
    <message>
        <source>This copy was built without Qt TextToSpeech</source>
        <translation>بُنيت هذه النسخة من دون Qt TextToSpeech</translation>
    </message>
    <message>
        <source>No speech engine is installed</source>
        <translation>لا يوجد محرك نطق مثبَّت</translation>
    </message>
</context>
<context>
    <name>gameverse::TemplateSaveModel</name>
    <message>
        <source>My questions</source>
        <extracomment>The name of a file.</extracomment>
        <translation>أسئلتي</translation>
    </message>
    <message>
        <source>The template is saved as %1. Fill it in with a spreadsheet, save it as CSV, and import it.</source>
        <translation>حُفظ القالب باسم %1. املأه في برنامج جداول بيانات، واحفظه بصيغة CSV، ثم استورده.</translation>
    </message>
</context>
<context>
    <name>gameverse::ToastQueue</name>
    <message>
        <source>Achievement unlocked: %1.</source>
        <translation>إنجاز جديد: %1.</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <extracomment>An achievement, and the profile that has earned it.</extracomment>
        <translation>%1، من نصيب %2</translation>
    </message>
</context>
<context>
    <name>gameverse::TournamentModel</name>
    <message>
        <source>Standings</source>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>المخطط</translation>
    </message>
    <message>
        <source>Play themselves</source>
        <translation>تُلعب تلقائيًا</translation>
    </message>
    <message>
        <source>Wait to be watched</source>
        <translation>تنتظر المشاهدة</translation>
    </message>
    <message>
        <source>The tournament is written to %1.</source>
        <translation>كُتبت البطولة في %1.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>مشاهدة</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>لعب</translation>
    </message>
    <message>
        <source>That game was not played.</source>
        <translation>لم تُلعب تلك المباراة.</translation>
    </message>
    <message>
        <source>This version does not have that game.</source>
        <translation>هذه اللعبة ليست في هذا الإصدار.</translation>
    </message>
    <message>
        <source>That game waits until this round is over.</source>
        <translation>تنتظر تلك المباراة انتهاء هذه الجولة.</translation>
    </message>
    <message>
        <source>Only board games can be replayed.</source>
        <translation>إعادة العرض متاحة للألعاب اللوحية فقط.</translation>
    </message>
    <message>
        <source>%1 has withdrawn.</source>
        <translation>تم انسحاب %1.</translation>
    </message>
</context>
<context>
    <name>gameverse::TournamentsModel</name>
    <message>
        <source>Loading…</source>
        <translation>جارٍ التحميل…</translation>
    </message>
    <message>
        <source>No tournaments yet.</source>
        <translation>لا بطولات بعد.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>المرحلة</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>النظام</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبان</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>آخر لعب</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>تتعذّر قراءتها</translation>
    </message>
    <message>
        <source>%1: it cannot be read.</source>
        <translation>%1: لا يمكن قراءتها.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2. %3, with %n player(s). Last played %4.</source>
        <translation>
            <numerusform>%1: %2. %3، بلا لاعبين. آخر لعب في %4.</numerusform>
            <numerusform>%1: %2. %3، بلاعب واحد. آخر لعب في %4.</numerusform>
            <numerusform>%1: %2. %3، بلاعبين اثنين. آخر لعب في %4.</numerusform>
            <numerusform>%1: %2. %3، مع %Ln لاعبين. آخر لعب في %4.</numerusform>
            <numerusform>%1: %2. %3، مع %Ln لاعبًا. آخر لعب في %4.</numerusform>
            <numerusform>%1: %2. %3، مع %Ln لاعب. آخر لعب في %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is deleted.</source>
        <translation>تم حذف %1.</translation>
    </message>
</context>
<context>
    <name>gameverse::TriviaSession</name>
    <message numerus="yes">
        <source>%n second(s) left.</source>
        <translation>
            <numerusform>لم يبقَ وقت.</numerusform>
            <numerusform>بقيت ثانية واحدة.</numerusform>
            <numerusform>بقيت ثانيتان.</numerusform>
            <numerusform>بقيت %Ln ثوانٍ.</numerusform>
            <numerusform>بقيت %Ln ثانية.</numerusform>
            <numerusform>بقيت %Ln ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 The game goes on with the built-in questions.</source>
        <translation>%1 تستمر المباراة بالأسئلة المضمّنة.</translation>
    </message>
    <message>
        <source>Win all six wedges, and come back to the hub.</source>
        <translation>اجمع القطاعات الستة كلها، ثم عد إلى المركز.</translation>
    </message>
    <message>
        <source>Score: %1 out of %2.</source>
        <translation>النتيجة: %1 من %2.</translation>
    </message>
    <message>
        <source>That is number %1 in your top ten.</source>
        <translation>هذه النتيجة في المرتبة %1 بين أفضل عشر نتائج لك.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>تجري قراءة %1…</translation>
    </message>
    <message>
        <source>Ten questions. Answer each with a letter.</source>
        <translation>عشرة أسئلة. أجب عن كل سؤال بالضغط على حرف.</translation>
    </message>
    <message>
        <source>This question has no choice %1.</source>
        <translation>ليس في هذا السؤال خيار %1.</translation>
    </message>
</context>
<context>
    <name>gameverse::TriviaSetup</name>
    <message>
        <source>Team %1</source>
        <translation>الفريق %1</translation>
    </message>
    <message>
        <source>Built-in (English)</source>
        <translation>المضمّنة (بالإنجليزية)</translation>
    </message>
    <message>
        <source>At least one team must be a profile or a guest.</source>
        <translation>يلزم أن يكون فريق واحد على الأقل ملفًا شخصيًا أو ضيفًا.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <extracomment>Questions of every difficulty.</extracomment>
        <translation>متنوعة</translation>
    </message>
</context>
<context>
    <name>gameverse::TriviaView</name>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>gameverse::UciAnalyser</name>
    <message>
        <source>The engine does not answer.</source>
        <translation>المحرك لا يرد.</translation>
    </message>
</context>
<context>
    <name>gameverse::WaitingModel</name>
    <message>
        <source>Address %2. Game ID %1.</source>
        <translation>العنوان %2. معرّف المباراة %1.</translation>
    </message>
    <message>
        <source>The invitation is copied.</source>
        <translation>نُسخت الدعوة.</translation>
    </message>
    <message>
        <source>Find Nearby shows it to those on your network.</source>
        <translation>يعرضها «البحث في الجوار» لمن هم في شبكتك.</translation>
    </message>
    <message>
        <source>The match begins as soon as someone joins.</source>
        <translation>تبدأ المباراة فور انضمام أحد.</translation>
    </message>
</context>
</TS>
