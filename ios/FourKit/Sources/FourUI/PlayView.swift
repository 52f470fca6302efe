import FourCore
import FourModel
import SwiftUI

struct PlayView: View {
    let model: GameModel
    let snapshot: Snapshot
    let labels: Labels

    @State private var sheet: Sheet? = nil
    @FocusState private var hasKeys: Bool

    var body: some View {
        GeometryReader { window in
            let size = window.size
            if let width = Geometry.panelWidth(windowWidth: Double(size.width), windowHeight: Double(size.height)) {
                HStack(spacing: 20) {
                    board
                    panel.frame(width: CGFloat(width), height: min(size.height, 440))
                }
                .frame(width: size.width, height: size.height)
            } else {
                VStack(spacing: 0) {
                    header
                    Spacer(minLength: 0)
                    board.layoutPriority(1)
                    note
                    Spacer(minLength: 0)
                    buttons
                }
                .frame(width: size.width, height: size.height)
            }
        }
        .padding(10)
        // Twice the usual size. Past that, the words would leave no room for the game.
        .dynamicTypeSize(...DynamicTypeSize.accessibility2)
        .background(Palette.page)
        .focusable()
        .focusEffectDisabled()
        .focused($hasKeys)
        .onKeyPress(phases: [.down, .repeat]) { press in handle(press) }
        .onAppear { hasKeys = true }
        .onChange(of: snapshot.event.serial) { _, _ in takeKeys() }
        .onChange(of: isCovered) { _, _ in takeKeys() }
        .sheet(item: $sheet) {
            hasKeys = true
        } content: { sheet in
            SheetView(sheet: sheet, model: model, snapshot: snapshot, labels: labels)
        }
    }

    private var isCovered: Bool { sheet != nil || snapshot.question != nil || snapshot.warning != nil }

    /// The computer can move under a sheet or an alert, which must keep the keys until it closes.
    private func takeKeys() {
        if !isCovered { hasKeys = true }
    }

    private var panel: some View {
        VStack(spacing: 0) {
            header
            Spacer(minLength: 0)
            note
            Spacer(minLength: 0)
            buttons
        }
    }

    private var header: some View {
        HeaderView(model: model, snapshot: snapshot, labels: labels, sheet: $sheet)
    }

    private var board: some View {
        BoardView(model: model, columns: snapshot.board.columns, dropHint: labels.dropHere)
    }

    private var note: some View {
        NoteView(
            note: snapshot.note,
            isRefusal: snapshot.event.change == .refused,
            tip: snapshot.board.acceptsDrop ? labels.aimTip : ""
        )
    }

    private var buttons: some View {
        HStack(spacing: 10) {
            GameButton(state: snapshot.undo) { model.act(.undo) }.keyboardShortcut("z")
            GameButton(state: snapshot.newGame) { model.act(.newGame) }.keyboardShortcut("n")
        }
        .frame(maxWidth: 440)
    }

    private func handle(_ press: KeyPress) -> KeyPress.Result {
        let arrows: [KeyEquivalent: BoardKey] = [.leftArrow: .left, .rightArrow: .right, .downArrow: .drop]
        guard press.modifiers.isDisjoint(with: [.command, .control, .option]),
            let key = arrows[press.key] ?? BoardKey(characters: press.characters)
        else { return .ignored }
        model.press(key, isRepeat: press.phase == .repeat)
        return .handled
    }
}

private struct GameButton: View {
    let state: ButtonState
    let action: @MainActor () -> Void

    var body: some View {
        Button(action: action) {
            Text(state.label)
                .font(.headline)
                .lineLimit(1)
                .minimumScaleFactor(0.4)
                .padding(.horizontal, 12)
                .frame(maxWidth: .infinity, minHeight: 48)
                .foregroundStyle(state.prominent ? Palette.page : Palette.text)
                .background(state.prominent ? Palette.accent : Palette.tint, in: Capsule())
        }
        .buttonStyle(.plain)
        .disabled(!state.enabled)
    }
}
