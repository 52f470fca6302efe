import Foundation
import FourCore
import FourModel
import SwiftUI

struct AboutView: View {
    let labels: Labels

    @State private var notices: [String] = []

    var body: some View {
        List {
            Text(labels.version)
            Text(labels.privacy)
            Section(labels.notices) {
                ForEach(notices.indices, id: \.self) { place in Text(notices[place]).font(.footnote) }
            }
        }
        .onAppear {
            let file = Bundle.main.url(forResource: "rust", withExtension: "txt", subdirectory: "notices")
            if let file { Task { notices = (try? await Notices.paragraphs(in: file)) ?? [] } }
        }
    }
}
