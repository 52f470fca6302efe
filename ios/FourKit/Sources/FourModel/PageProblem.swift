import FourCore

extension Page {
    /// Why the last text in one of its boxes was refused.
    func problem(with field: Field) -> String? {
        for case .textField(field, _, _, _, let problem) in sections.flatMap(\.blocks) { return problem }
        return nil
    }
}
