// Finds what would shut a player out of the screen or dialog that is showing.
import QtQuick
import QtQuick.Templates as T
import GameVerse

ShellCase {
    id: audited

    function ancestorsOf(item) {
        return item.parent ? [item.parent, ...ancestorsOf(item.parent)] : [];
    }

    /// The dialog or the screen that has the focus.
    function front() {
        return ancestorsOf(focused()).find(item => item.Accessible.role === Accessible.Dialog || item instanceof Page);
    }

    function walkList(view) {
        const start = view.currentIndex;
        const names = new Set();
        keyClick(Qt.Key_Home);
        for (let row = 0; row < view.count; ++row) {
            names.add(focusedName() === "" ? "" : view.currentIndex);
            keyClick(!(view instanceof GridView) ? Qt.Key_Down : Settings.rightToLeft ? Qt.Key_Left : Qt.Key_Right);
        }
        view.moveTo(start);
        return names.size === view.count && !names.has("") ? [] : [`rows out of reach or unnamed in ${view.Accessible.name}`];
    }

    function keyboardFaults() {
        const stops = new Set();
        let faults = [];
        do {
            const item = focused();
            const around = ancestorsOf(item);
            const view = around.find(ancestor => ancestor instanceof ListView || ancestor instanceof GridView);
            if (focusedName().trim() === "" || item.Accessible.role === Accessible.NoRole)
                faults.push(`no name or role: ${item}`);
            if (!itemsUnder(item).some(part => part instanceof FocusRing))
                faults.push(`no focus ring: ${focusedName()}`);
            if (shownPart(item, item.mapToItem(null, 0, 0, item.width, item.height)).height <= 0)
                faults.push(`focus out of sight: ${focusedName()}`);
            const stop = view ?? around.find(ancestor => ancestor instanceof Board) ?? item;
            if (stops.has(stop))
                break;
            stops.add(stop);
            if (view)
                faults = faults.concat(walkList(view));
            keyClick(Qt.Key_Tab);
        } while (stops.size < 200);

        const isAction = item => item instanceof MouseArea || item instanceof T.AbstractButton || item instanceof T.Slider || item instanceof TextInput;
        for (const action of itemsUnder(front()).filter(item => isAction(item) && item.enabled)) {
            if (![action, ...ancestorsOf(action)].some(item => stops.has(item)))
                faults.push(`out of the keyboard's reach: ${action}`);
        }
        return faults;
    }

    /// Where a text's own letters are, in another item's coordinates.
    function inkOf(text, item) {
        const room = text.width - text.leftPadding - text.rightPadding - text.contentWidth;
        const share = { [Text.AlignLeft]: 0, [Text.AlignRight]: 1 }[text.effectiveHorizontalAlignment] ?? 0.5;
        const top = text.verticalAlignment === Text.AlignVCenter ? (text.height - text.contentHeight) / 2 : text.topPadding;
        return text.mapToItem(item, text.leftPadding + room * share, top, text.contentWidth, text.contentHeight);
    }

    function isClipped(text) {
        let scrolls = false;
        for (const frame of ancestorsOf(text)) {
            const scroller = frame.parent instanceof Flickable && frame === frame.parent.contentItem;
            if (!scroller && !(frame instanceof Rectangle || frame.clip || frame instanceof Page || frame === front()))
                continue;
            const ink = inkOf(text, frame);
            const isView = scroller && (frame.parent instanceof ListView || frame.parent instanceof GridView);
            const top = isView ? frame.parent.originY : 0;
            const tooWide = !scroller && (ink.x < -1 || ink.right > frame.width + 1);
            if (tooWide || (!scrolls && (ink.y < top - 1 || ink.bottom > top + frame.height + 1)))
                return true;
            scrolls = scrolls || scroller;
            if (frame instanceof Flickable && frame.height < Math.min(frame.contentHeight, 2 * text.font.pixelSize))
                return true;
        }
        return text.truncated;
    }

    /// The part of an item's area that is not scrolled out of sight.
    function shownPart(item, area) {
        const boxes = ancestorsOf(item).filter(frame => frame.clip).map(frame => frame.mapToItem(null, 0, 0, frame.width, frame.height));
        return boxes.reduce(intersection, area);
    }

    function intersection(one, other) {
        const x = Math.max(one.x, other.x);
        const y = Math.max(one.y, other.y);
        return { x: x, y: y, width: Math.min(one.x + one.width, other.x + other.width) - x, height: Math.min(one.y + one.height, other.y + other.height) - y };
    }

    function textFaults() {
        tryVerify(() => !find(item => item instanceof Bump && item.parent.scale !== 1));
        settle();
        // Pieces that crowd one space of Trivia's wheel may touch, and a score floats over its cell for a moment.
        const texts = itemsUnder(front()).filter(item => item instanceof Text && item.text.trim() !== "" && !(item.parent.parent instanceof Wheel) && !(item.parent.parent instanceof MoveEffects));
        const shown = texts.map(text => shownPart(text, inkOf(text, null)));
        const covers = (one, other) => intersection(one, other).width > 2 && intersection(one, other).height > 2;
        const overlapping = texts.filter((text, index) => shown.some((other, at) => at < index && covers(shown[index], other)));
        const unfilled = texts.filter(text => /\{[A-Z][^}]*\}/.test(text.text)).map(text => `names no key: ${text.text}`);
        return texts.filter(isClipped).map(text => `clipped: ${text.text}`).concat(unfilled, overlapping.map(text => `overlaps: ${text.text}`));
    }

    /// In the layout that a touch brings, and a click takes away.
    function touchFaults() {
        touchEvent(audited).press(0, audited, 1, 1).commit();
        touchEvent(audited).release(0, audited, 1, 1).commit();
        tryCompare(Touch, "inUse", true);
        const faults = textFaults();
        const isTarget = item => item.enabled && (item instanceof MouseArea || item instanceof T.AbstractButton || item instanceof TouchPad);
        const small = itemsUnder(front()).filter(item => isTarget(item) && Math.round(Math.min(item.width, item.height)) < Touch.targetSize);
        mouseClick(audited, 1, 1, Qt.MiddleButton);
        tryCompare(Touch, "inUse", false);
        return faults.concat(small.map(item => `too small for a finger: ${item.parent} ${item.width}x${item.height}`));
    }

    function audit() {
        verify(front().Accessible.name !== "", "The screen says what it is");
        compare(textFaults(), []);
        wait(20);
        compare(keyboardFaults(), []);
        // TouchAuditTest has the usual text size.
        if (Theme.textScale === 2)
            compare(touchFaults(), []);
    }
}
